import Foundation

/// A vector path, in points, with y growing downwards.
package struct Outline: Sendable, Equatable {
  package enum Segment: Sendable, Equatable {
    case move(CGPoint)
    case line(CGPoint)
    case curve(CGPoint, CGPoint, CGPoint)
    case close
  }

  package var segments: [Segment]

  package init(segments: [Segment] = []) {
    self.segments = segments
  }

  /// Where the next segment would start.
  package var currentPoint: CGPoint? {
    switch segments.last {
    case nil: return nil
    case .move(let point), .line(let point), .curve(_, _, let point): return point
    case .close:
      for case .move(let start) in segments.reversed() { return start }
      return nil
    }
  }

  /// A box around every point, control points included. Null for an empty outline.
  package var controlBounds: CGRect {
    var box = BoundingBox()
    for segment in segments {
      switch segment {
      case .move(let point), .line(let point):
        box.add(point)
      case .curve(let first, let second, let end):
        box.add(first)
        box.add(second)
        box.add(end)
      case .close:
        break
      }
    }
    return box.rect
  }

  /// A box around the line itself. Null for an empty outline.
  package var bounds: CGRect { CGRect(around: polylines.joined()) }

  package func applying(_ transform: AffineTransform) -> Outline {
    mappingPoints(transform.transform)
  }

  package func offsetBy(dx: CGFloat, dy: CGFloat) -> Outline {
    mappingPoints { CGPoint(x: $0.x + dx, y: $0.y + dy) }
  }

  /// Adds a quadratic curve, as the cubic that traces it.
  package mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    let start = currentPoint ?? control
    segments.append(
      .curve(start.blended(with: control, by: 2 / 3), end.blended(with: control, by: 2 / 3), end))
  }

  private func mappingPoints(_ map: (CGPoint) -> CGPoint) -> Outline {
    Outline(
      segments: segments.map { segment in
        switch segment {
        case .move(let point): .move(map(point))
        case .line(let point): .line(map(point))
        case .curve(let first, let second, let end): .curve(map(first), map(second), map(end))
        case .close: .close
        }
      })
  }
}

extension CGRect {
  /// Null if there are no points.
  package init(around points: some Sequence<CGPoint>) {
    var box = BoundingBox()
    for point in points { box.add(point) }
    self = box.rect
  }
}

private struct BoundingBox {
  private var low = CGPoint(x: CGFloat.infinity, y: .infinity)
  private var high = CGPoint(x: -CGFloat.infinity, y: -.infinity)

  mutating func add(_ point: CGPoint) {
    let point = CGPoint(x: point.x.finite, y: point.y.finite)
    low = CGPoint(x: min(low.x, point.x), y: min(low.y, point.y))
    high = CGPoint(x: max(high.x, point.x), y: max(high.y, point.y))
  }

  var rect: CGRect {
    guard low.x <= high.x else { return .null }
    return CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }
}
