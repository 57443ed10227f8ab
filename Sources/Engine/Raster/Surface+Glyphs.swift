internal import CPango
import Foundation
import Synchronization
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

/// cairo's handles on font files. They live as long as the process, and cairo locks around them.
enum CairoFonts {
  /// Unhinted and grey, as on iOS, whatever the machine's own settings are.
  nonisolated(unsafe) static let options: OpaquePointer = {
    let options: OpaquePointer = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    return options
  }()

  private struct Face: @unchecked Sendable {
    let pointer: OpaquePointer
  }

  private static let faces: Mutex<[FontFile: Face]> = Mutex([:])

  static func face(for file: FontFile) -> OpaquePointer {
    faces.withLock { faces in
      if let face = faces[file] { return face }
      let pattern = FcPatternCreate()
      defer { FcPatternDestroy(pattern) }
      FcPatternAddString(pattern, FC_FILE, file.path)
      FcPatternAddInteger(pattern, FC_INDEX, Int32(file.index))
      // Colour emoji are bitmaps, which cairo skips when hinting is off.
      FcPatternAddBool(pattern, FC_EMBEDDED_BITMAP, 1)
      let face = Face(pointer: cairo_ft_font_face_create_for_pattern(pattern))
      faces[file] = face
      return face
    }.pointer
  }
}
