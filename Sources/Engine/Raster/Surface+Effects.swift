internal import CPango
import Foundation
import VitrineModel

extension Surface {
  /// Leaves the context changed; the caller restores it.
  func draw(_ items: [DrawItem], with effect: Effect) {
    switch effect {
    case .transform(let change):
      let combined = change.then(transform)
      guard combined.isDrawable else { return }
      setTransform(combined)
      draw(items)
    case .clip(let outline, let evenOdd):
      trace(outline, evenOdd: evenOdd)
      cairo_clip(cairo)
      draw(items)
    case .layer(let opacity, let blend):
      guard opacity > 0, clip(around: items.bounds) else { return }
      cairo_push_group(cairo)
      draw(items)
      cairo_pop_group_to_source(cairo)
      cairo_set_operator(cairo, blend.operator)
      cairo_paint_with_alpha(cairo, opacity)
    case .mask(let mask):
      guard clip(around: items.bounds.intersection(mask.bounds)) else { return }
      cairo_push_group(cairo)
      draw(mask)
      let alpha = cairo_pop_group(cairo)
      cairo_push_group(cairo)
      draw(items)
      cairo_pop_group_to_source(cairo)
      cairo_mask(cairo, alpha)
      cairo_pattern_destroy(alpha)
    case .shadow(let color, let radius, let offset):
      draw(items, castingShadow: color, radius: radius, offset: offset)
    case .frost(let radius):
      guard clip(around: items.bounds),
        let blurred = Offscreen(behind: items.bounds, blur: radius, on: self)
      else { return }
      cairo_push_group(cairo)
      draw(items)
      let shape = cairo_pop_group(cairo)
      let saved = transform
      blurred.withPattern(on: self) {
        cairo_set_source(cairo, $0)
        setTransform(saved)
        cairo_mask(cairo, shape)
      }
      cairo_pattern_destroy(shape)
    case .tinting, .marked:
      draw(items)
    case .blur(let radius):
      Offscreen(items, blur: radius, for: self)?.paint(on: self)
    case .recolor(let colors):
      var layer = Offscreen(items, for: self)
      layer?.bitmap.recolor(with: colors)
      layer?.paint(on: self)
    }
  }

  private func draw(_ items: [DrawItem], castingShadow color: RGBA, radius: CGFloat, offset: CGSize)
  {
    let shift = AffineTransform(translationByX: offset.width, byY: offset.height)
    let reach = 3 * radius + max(abs(offset.width), abs(offset.height))
    // Items are drawn twice, which would double the work for each shadow around a shadow.
    let flat =
      items.contains(where: \.castsShadow) && !items.contains(where: \.needsBackdrop)
      ? Offscreen(items, overhang: reach, for: self) : nil
    let items = flat?.items(on: self) ?? items
    if let cast = Offscreen([.group(.transform(shift), items)], blur: radius, for: self) {
      saving {
        setSource(color)
        cast.withPattern(on: self) { cairo_mask(cairo, $0) }
      }
    }
    draw(items)
  }

  /// Keeps the next group small. False if nothing would show.
  private func clip(around bounds: CGRect) -> Bool {
    let pixels = visiblePixels(of: bounds)
    guard !pixels.isEmpty else { return false }
    let saved = transform
    cairo_identity_matrix(cairo)
    trace(Outline(rect: pixels))
    cairo_clip(cairo)
    setTransform(saved)
    return true
  }
}

extension DrawItem {
  fileprivate var castsShadow: Bool {
    guard case .group(let effect, let items) = self else { return false }
    if case .shadow = effect { return true }
    return items.contains(where: \.castsShadow)
  }

  /// Whether it would look different if it were drawn by itself first.
  fileprivate var needsBackdrop: Bool {
    switch self {
    case .group(.frost, _): true
    case .group(.layer(_, let blend), _): blend != .normal
    case .group(_, let items): items.contains(where: \.needsBackdrop)
    default: false
    }
  }
}

extension Blend {
  fileprivate var `operator`: cairo_operator_t {
    switch self {
    case .normal: CAIRO_OPERATOR_OVER
    case .multiply: CAIRO_OPERATOR_MULTIPLY
    case .screen: CAIRO_OPERATOR_SCREEN
    case .overlay: CAIRO_OPERATOR_OVERLAY
    case .darken: CAIRO_OPERATOR_DARKEN
    case .lighten: CAIRO_OPERATOR_LIGHTEN
    case .colorDodge: CAIRO_OPERATOR_COLOR_DODGE
    case .colorBurn: CAIRO_OPERATOR_COLOR_BURN
    case .softLight: CAIRO_OPERATOR_SOFT_LIGHT
    case .hardLight: CAIRO_OPERATOR_HARD_LIGHT
    case .difference: CAIRO_OPERATOR_DIFFERENCE
    case .exclusion: CAIRO_OPERATOR_EXCLUSION
    case .hue: CAIRO_OPERATOR_HSL_HUE
    case .saturation: CAIRO_OPERATOR_HSL_SATURATION
    case .color: CAIRO_OPERATOR_HSL_COLOR
    case .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY
    case .sourceAtop: CAIRO_OPERATOR_ATOP
    case .destinationOver: CAIRO_OPERATOR_DEST_OVER
    case .destinationOut: CAIRO_OPERATOR_DEST_OUT
    case .plusLighter: CAIRO_OPERATOR_ADD
    }
  }
}
