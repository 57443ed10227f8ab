import Foundation

/// One entry of a display list.
package indirect enum DrawItem: Sendable {
  case fill(Outline, Paint, evenOdd: Bool = false)
  case stroke(Outline, Paint, Stroke)
  case glyphs(GlyphRun, Paint)
  case image(Bitmap, in: CGRect, isSmooth: Bool = true)
  case group(Effect, [DrawItem])
}

/// What a group does to the items in it.
package enum Effect: Sendable {
  case transform(AffineTransform)
  case clip(Outline, evenOdd: Bool = false)
  /// Flattens the items, then composites them as one.
  case layer(opacity: Double = 1, blend: Blend = .normal)
  /// Shows the items only where these others are opaque.
  case mask([DrawItem])
  case shadow(RGBA, radius: CGFloat, offset: CGSize)
  case blur(radius: CGFloat)
  case recolor(ColorTransform)
  /// Blurs what has been drawn so far, where the items are opaque, and does not draw the items.
  case frost(radius: CGFloat)
  /// Changes nothing, but tells a tinted Home Screen how to treat the items.
  case tinting(Tinting)
  /// Changes nothing, but tells the audit what the items are.
  case marked(Marker)
}

package enum Marker: Sendable, Equatable {
  /// Text or an icon, as opposed to what it is read against.
  case ink
  case contentOfPane(Int)
}

package enum Tinting: Sendable { case accent, desaturated, accentDesaturated, none }

package enum Blend: String, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight
  case hardLight, difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusLighter
}

package struct Stroke: Sendable, Equatable {
  package enum Cap: Sendable { case butt, round, square }
  package enum Join: Sendable { case miter, round, bevel }

  package var width: CGFloat
  package var cap: Cap
  package var join: Join
  package var miterLimit: CGFloat
  package var dash: [CGFloat]
  package var dashPhase: CGFloat

  package init(
    width: CGFloat, cap: Cap = .butt, join: Join = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.width = width
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }
}

extension DrawItem {
  /// A box outside which the item draws nothing.
  package var bounds: CGRect {
    switch self {
    case .fill(let outline, _, _):
      return outline.controlBounds
    case .stroke(let outline, _, let stroke):
      let reach = abs(stroke.width) / 2 * (stroke.join == .miter ? max(stroke.miterLimit, 2) : 2)
      return outline.controlBounds.grown(by: reach)
    case .glyphs(let run, _):
      return run.bounds.grown(by: 0)
    case .image(_, let rect, _):
      return rect.grown(by: 0)
    case .group(let effect, let items):
      let content = items.bounds
      switch effect {
      case .transform(let transform): return content.bounds(under: transform)
      case .clip(let outline, _): return content.intersection(outline.controlBounds)
      case .mask(let mask): return content.intersection(mask.bounds)
      case .layer, .recolor, .frost, .tinting, .marked: return content
      case .blur(let radius): return content.grown(by: 3 * radius)
      case .shadow(_, let radius, let offset):
        return content.union(content.grown(by: 3 * radius, offset: offset))
      }
    }
  }

  /// Fades each part by itself, so overlapping parts show through, as SwiftUI's `opacity` does.
  package func faded(by opacity: Double) -> DrawItem {
    switch self {
    case .fill(let outline, let paint, let evenOdd):
      .fill(outline, paint.faded(by: opacity), evenOdd: evenOdd)
    case .stroke(let outline, let paint, let stroke):
      .stroke(outline, paint.faded(by: opacity), stroke)
    case .group(.layer(let own, let blend), let items):
      .group(.layer(opacity: own * opacity, blend: blend), items)
    case .group(.transform(let transform), let items):
      .group(.transform(transform), items.map { $0.faded(by: opacity) })
    case .group(.marked(let marker), let items):
      .group(.marked(marker), items.map { $0.faded(by: opacity) })
    case .glyphs, .image, .group:
      .group(.layer(opacity: opacity), [self])
    }
  }
}

extension [DrawItem] {
  package var bounds: CGRect { reduce(.null) { $0.union($1.bounds) } }
}
