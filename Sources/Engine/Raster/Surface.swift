internal import CPango
import Foundation
import VitrineModel

/// A cairo context that draws display-list items.
struct Surface {
  let cairo: OpaquePointer

  /// cairo's coordinates are fixed-point, and wrap around past eight million pixels.
  private static let reach: Double = 1_500_000

  func clear(to color: RGBA) {
    saving {
      cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
      setSource(color)
      cairo_paint(cairo)
    }
  }

  func draw(_ items: [DrawItem]) {
    for item in items { draw(item) }
  }

  /// Far cheaper than clipping everything to `outline` while it is drawn.
  func erase(outside outline: Outline) {
    let all = visibleBounds
    saving {
      cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR)
      trace(Outline(segments: Outline(rect: all).segments + outline.segments), evenOdd: true)
      cairo_fill(cairo)
    }
  }

  private func draw(_ item: DrawItem) {
    switch item {
    case .fill(let outline, let paint, let evenOdd):
      using(paint, over: item) {
        trace(outline, evenOdd: evenOdd)
        cairo_fill(cairo)
      }
    case .stroke(let outline, let paint, let stroke):
      guard stroke.width > 0, stroke.width.isFinite else { return }
      using(paint, over: item) {
        trace(outline)
        self.stroke(with: stroke)
      }
    case .glyphs(let run, let paint):
      using(paint, over: item) { show(run) }
    case .image(let bitmap, let rect, let isSmooth):
      draw(bitmap, in: rect, isSmooth: isSmooth)
    case .group(let effect, let items):
      saving { draw(items, with: effect) }
    }
  }

  func draw(_ bitmap: Bitmap, in rect: CGRect, isSmooth: Bool) {
    guard rect.isFinite, min(rect.width, rect.height) > 0.01 else { return }
    bitmap.withPattern { pattern in
      saving {
        cairo_translate(cairo, rect.minX, rect.minY)
        cairo_scale(cairo, rect.width / CGFloat(bitmap.width), rect.height / CGFloat(bitmap.height))
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        cairo_pattern_set_filter(pattern, isSmooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST)
        cairo_set_source(cairo, pattern)
        cairo_rectangle(cairo, 0, 0, Double(bitmap.width), Double(bitmap.height))
        cairo_fill(cairo)
      }
    }
  }

  func stroke(with stroke: Stroke) {
    cairo_set_line_width(cairo, min(stroke.width, Self.reach / max(1, transform.longestStretch)))
    cairo_set_miter_limit(cairo, stroke.miterLimit)
    switch stroke.cap {
    case .butt: cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT)
    case .round: cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
    case .square: cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE)
    }
    switch stroke.join {
    case .miter: cairo_set_line_join(cairo, CAIRO_LINE_JOIN_MITER)
    case .round: cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
    case .bevel: cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL)
    }
    // cairo stops drawing for good after a dash pattern with no length.
    let dash = stroke.dash.map { Double($0).clamped(to: 0...Self.reach) }
    let isDashed = dash.reduce(0, +) > 0.01 && stroke.dashPhase.isFinite
    cairo_set_dash(cairo, dash, isDashed ? Int32(dash.count) : 0, isDashed ? stroke.dashPhase : 0)
    cairo_stroke(cairo)
  }

  func trace(_ outline: Outline, evenOdd: Bool = false) {
    let limit = Self.reach / max(1, transform.longestStretch)
    func safe(_ value: CGFloat) -> Double {
      value.isNaN ? 0 : Double(value).clamped(to: -limit...limit)
    }
    cairo_new_path(cairo)
    cairo_set_fill_rule(cairo, evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    for segment in outline.segments {
      switch segment {
      case .move(let point): cairo_move_to(cairo, safe(point.x), safe(point.y))
      case .line(let point): cairo_line_to(cairo, safe(point.x), safe(point.y))
      case .curve(let a, let b, let end):
        cairo_curve_to(cairo, safe(a.x), safe(a.y), safe(b.x), safe(b.y), safe(end.x), safe(end.y))
      case .close: cairo_close_path(cairo)
      }
    }
  }

  func saving(_ body: () -> Void) {
    cairo_save(cairo)
    body()
    cairo_restore(cairo)
  }

  /// The part of the current coordinate space that the clip leaves.
  var visibleBounds: CGRect {
    var (left, top, right, bottom) = (0.0, 0.0, 0.0, 0.0)
    cairo_clip_extents(cairo, &left, &top, &right, &bottom)
    return CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// The pixels that the clip leaves.
  var visiblePixels: CGRect {
    let saved = transform
    cairo_identity_matrix(cairo)
    defer { setTransform(saved) }
    return visibleBounds
  }

  /// The whole pixels that hold what shows of `bounds`. Empty if nothing does.
  func visiblePixels(of bounds: CGRect) -> CGRect {
    bounds.intersection(visibleBounds).bounds(under: transform).wholePixels
      .intersection(visiblePixels).wholePixels
  }

  /// From the current coordinate space to pixels.
  var transform: AffineTransform {
    var m = cairo_matrix_t()
    cairo_get_matrix(cairo, &m)
    return AffineTransform(m11: m.xx, m12: m.yx, m21: m.xy, m22: m.yy, tX: m.x0, tY: m.y0)
  }

  func setTransform(_ transform: AffineTransform) {
    var matrix = cairo_matrix_t(transform)
    cairo_set_matrix(cairo, &matrix)
  }
}

extension cairo_matrix_t {
  init(_ t: AffineTransform) {
    self.init(xx: t.m11, yx: t.m12, xy: t.m21, yy: t.m22, x0: t.tX, y0: t.tY)
  }
}
