internal import CPango
import Foundation
import VitrineModel

extension Surface {
  /// FreeType refuses bitmaps much larger than this many pixels, so such glyphs are traced.
  static let largestCachedGlyph: CGFloat = 1000

  func show(_ run: GlyphRun) {
    let pixelSize = run.pixelSize(under: transform)
    guard (0.5...DrawingLimits.fontSize).contains(pixelSize), run.distortion.width > 0,
      !visiblePixels(of: run.bounds.grown(by: 0)).isEmpty
    else { return }
    let shape = run.distortion
    var matrix = cairo_matrix_t(
      xx: run.size * shape.width, yx: 0, xy: 0, yy: run.size * shape.height,
      x0: 0, y0: 0)
    cairo_set_font_face(cairo, CairoFonts.face(for: run.font))
    cairo_set_font_matrix(cairo, &matrix)
    cairo_set_font_options(cairo, CairoFonts.options)
    let glyphs = run.glyphs.map {
      cairo_glyph_t(index: UInt($0.index), x: $0.position.x, y: $0.position.y)
    }
    guard shape.pen > 0 || pixelSize > Self.largestCachedGlyph else {
      return cairo_show_glyphs(cairo, glyphs, Int32(glyphs.count))
    }
    // The fill and the pen overlap, so they become one mask before translucent paint goes on.
    cairo_save(cairo)
    trace(Outline(rect: run.bounds.integral))
    cairo_clip(cairo)
    cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA)
    setSource(.black)
    cairo_glyph_path(cairo, glyphs, Int32(glyphs.count))
    cairo_fill_preserve(cairo)
    stroke(with: Stroke(width: shape.pen * run.size, join: .round))
    let mask = cairo_pop_group(cairo)
    cairo_mask(cairo, mask)
    cairo_pattern_destroy(mask)
    cairo_restore(cairo)
  }
}
