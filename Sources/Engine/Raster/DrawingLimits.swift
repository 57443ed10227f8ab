import Foundation
import VitrineModel

/// What cairo and FreeType cannot draw. An error of theirs can spoil a font for every later picture.
enum DrawingLimits {
  /// In pixels.
  static let fontSize: CGFloat = 30_000
  /// In pixels to a point.
  static let stretch: CGFloat = 10_000
  /// In one stroke.
  static let dashes: CGFloat = 100_000

  static func check(_ items: [DrawItem], under transform: AffineTransform) throws(Failure) {
    for item in items {
      switch item {
      case .glyphs(let run, _) where run.pixelSize(under: transform) > fontSize:
        throw Failure("some text would be larger than the limit of \(Int(fontSize)) pixels")
      case .stroke(let outline, _, let stroke) where stroke.dashCount(around: outline) > dashes:
        throw Failure("a line would have more than the limit of \(Int(dashes)) dashes")
      case .group(.transform(let change), let items):
        let combined = change.then(transform)
        guard !(combined.longestStretch > stretch) else {
          throw Failure("a view is magnified past the limit of \(Int(stretch)) pixels to a point")
        }
        if combined.isDrawable { try check(items, under: combined) }
      case .group(.mask(let mask), let items): try check(mask + items, under: transform)
      case .group(_, let items): try check(items, under: transform)
      default: break
      }
    }
  }
}

extension Stroke {
  /// Going by the outline's box, which is quick to find.
  func dashCount(around outline: Outline) -> CGFloat {
    let period = dash.reduce(0) { $0 + max(0, $1) }
    guard period > 0.01 else { return 0 }
    let box = outline.controlBounds
    return 2 * (box.width + box.height) / period
  }
}

extension GlyphRun {
  /// Along the axis on which it is largest.
  func pixelSize(under transform: AffineTransform) -> CGFloat {
    size * max(abs(distortion.width), abs(distortion.height)) * transform.longestStretch
  }
}

extension AffineTransform {
  /// How much longer a line becomes, on average.
  var magnification: CGFloat { sqrt(abs(m11 * m22 - m12 * m21)) }

  /// How much longer a line becomes along the axis that grows most.
  var longestStretch: CGFloat { sqrt(max(m11 * m11 + m12 * m12, m21 * m21 + m22 * m22)) }

  /// False if it leaves nothing to see. cairo stops for good at a matrix that it cannot invert.
  var isDrawable: Bool {
    magnification > 1e-4 && longestStretch <= DrawingLimits.stretch && abs(tX) + abs(tY) < 1e12
  }
}

extension CGRect {
  /// Unlike `integral`, it is empty for a box that is null or not finite.
  var wholePixels: CGRect { isFinite && !isEmpty ? integral : .zero }
}
