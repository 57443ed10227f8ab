import Foundation

extension Comparable {
  /// What is not a number becomes the lower bound.
  @inlinable
  package func clamped(to range: ClosedRange<Self>) -> Self {
    min(max(range.lowerBound, self), range.upperBound)
  }
}

extension CGFloat {
  /// Rounds to the nearest pixel, halves upwards, as SwiftUI does with frame edges.
  package func roundedToPixel(scale: CGFloat) -> CGFloat {
    (self * scale + 0.5 + Self.slack).rounded(.down) / scale
  }

  package func roundedUpToPixel(scale: CGFloat) -> CGFloat {
    (self * scale - Self.slack).rounded(.up) / scale
  }

  /// Within any length that can matter. What is not a number counts as 0.
  var finite: CGFloat { isNaN ? 0 : clamped(to: -1e9...1e9) }

  /// Thirds of a point are not exact in binary; comparisons allow for that much.
  package static let slack: CGFloat = 1e-6
}

extension CGPoint {
  package func blended(with other: CGPoint, by share: CGFloat) -> CGPoint {
    CGPoint(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
  }
}

extension CGRect {
  package func roundedToPixels(scale: CGFloat) -> CGRect {
    let left = origin.x.roundedToPixel(scale: scale)
    let top = origin.y.roundedToPixel(scale: scale)
    return CGRect(
      x: left, y: top, width: (origin.x + size.width).roundedToPixel(scale: scale) - left,
      height: (origin.y + size.height).roundedToPixel(scale: scale) - top)
  }

  package var isFinite: Bool {
    origin.x.isFinite && origin.y.isFinite && size.width.isFinite && size.height.isFinite
  }

  /// The box moved, and grown by `margin`. It stays finite, since Foundation's `union` and
  /// `intersection` trap on edges that are not numbers.
  package func grown(by margin: CGFloat, offset: CGSize = .zero) -> CGRect {
    guard !isNull else { return self }
    let (margin, dx, dy) = (Swift.max(margin.finite, 0), offset.width.finite, offset.height.finite)
    return CGRect(
      x: minX.finite + dx - margin, y: minY.finite + dy - margin,
      width: width.finite + 2 * margin, height: height.finite + 2 * margin)
  }

  /// The box around this one once transformed.
  package func bounds(under transform: AffineTransform) -> CGRect {
    isNull ? self : Outline(rect: self).applying(transform).controlBounds
  }
}

extension AffineTransform {
  /// This transform followed by `next`.
  package func then(_ next: AffineTransform) -> AffineTransform {
    var result = self
    result.append(next)
    return result
  }

  /// The same transform with `anchor`, not the origin, as the point that stays put.
  package func about(_ anchor: CGPoint) -> AffineTransform {
    AffineTransform(translationByX: -anchor.x, byY: -anchor.y).then(self)
      .then(AffineTransform(translationByX: anchor.x, byY: anchor.y))
  }
}
