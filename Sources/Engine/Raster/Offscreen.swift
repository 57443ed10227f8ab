internal import CPango
import Foundation
import VitrineModel

/// Items drawn into a bitmap of their own, whose pixels can be worked on.
struct Offscreen {
  var bitmap: Bitmap
  /// From the parent surface's pixels to this bitmap's.
  private let mapping: AffineTransform

  /// A wide blur hides detail anyway, so it is done on a smaller bitmap, at about this radius.
  private static let workingRadius: CGFloat = 3

  /// `overhang` is how far beyond the parent's edges the items are wanted.
  init?(_ items: [DrawItem], blur: CGFloat = 0, overhang: CGFloat = 0, for parent: Surface) {
    self.init(covering: items.bounds, blur: blur, overhang: overhang, for: parent) {
      surface, mapping in
      surface.draw(items, with: .transform(parent.transform.then(mapping)))
    }
  }

  /// A copy of what the parent holds so far.
  init?(behind bounds: CGRect, blur: CGFloat, on parent: Surface) {
    self.init(covering: bounds, blur: blur, for: parent) { surface, mapping in
      surface.setTransform(mapping)
      cairo_set_source_surface(surface.cairo, cairo_get_group_target(parent.cairo), 0, 0)
      cairo_pattern_set_extend(cairo_get_source(surface.cairo), CAIRO_EXTEND_PAD)
      cairo_pattern_set_filter(cairo_get_source(surface.cairo), CAIRO_FILTER_BILINEAR)
      cairo_paint(surface.cairo)
    }
  }

  private init?(
    covering bounds: CGRect, blur: CGFloat, overhang: CGFloat = 0, for parent: Surface,
    draw: (Surface, AffineTransform) -> Void
  ) {
    let radius = (blur * parent.transform.magnification).clamped(to: 0...10_000)
    let shrink = max(1, (radius / Self.workingRadius).rounded(.down))
    let (margin, stretch) = (-3 * radius, parent.transform.longestStretch)
    let wanted = parent.visiblePixels.insetBy(dx: margin, dy: margin)
      .insetBy(dx: -overhang * stretch, dy: -overhang * stretch)
    let own = bounds.bounds(under: parent.transform).wholePixels
    guard !own.isEmpty, wanted.isFinite else { return nil }
    let area = own.insetBy(dx: margin, dy: margin).intersection(wanted).wholePixels
    guard !area.isEmpty, Bitmap.canHold(width: area.width / shrink, height: area.height / shrink)
    else { return nil }
    let mapping = AffineTransform(translationByX: -area.minX, byY: -area.minY)
      .then(AffineTransform(scale: 1 / shrink))
    self.mapping = mapping
    bitmap = Bitmap(
      width: Int((area.width / shrink).rounded(.up)),
      height: Int((area.height / shrink).rounded(.up))
    ) { surface in
      surface.clear(to: .clear)
      draw(surface, mapping)
    }
    bitmap.blur(deviation: Float(radius / shrink))
  }

  /// The bitmap, to be drawn in place of what it holds.
  func items(on parent: Surface) -> [DrawItem]? {
    let whole = CGRect(x: 0, y: 0, width: bitmap.width, height: bitmap.height)
    return parent.transform.then(mapping).inverted().map {
      [.group(.transform($0), [.image(bitmap, in: whole, isSmooth: false)])]
    }
  }

  func paint(on surface: Surface) {
    withPattern(on: surface) {
      cairo_set_source(surface.cairo, $0)
      cairo_paint(surface.cairo)
    }
  }

  func withPattern(on surface: Surface, _ body: (OpaquePointer) -> Void) {
    bitmap.withPattern { pattern in
      var matrix = cairo_matrix_t(mapping)
      cairo_pattern_set_matrix(pattern, &matrix)
      cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR)
      cairo_identity_matrix(surface.cairo)
      body(pattern)
    }
  }
}
