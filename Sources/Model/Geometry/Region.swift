import Foundation

/// The inside of an outline, flattened once so that many points can be tried.
package struct Region {
  /// Null for an empty outline.
  let bounds: CGRect
  private let edges: [(from: CGPoint, to: CGPoint)]
  private let isEvenOdd: Bool

  package init(_ outline: Outline, evenOdd: Bool = false) {
    let lines = outline.polylines
    bounds = CGRect(around: lines.joined())
    edges = lines.flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }
    isEvenOdd = evenOdd
  }

  func contains(_ point: CGPoint) -> Bool {
    guard point.y >= bounds.minY, point.y <= bounds.maxY else { return false }
    var winding = 0
    for (from, to) in edges where (from.y <= point.y) != (to.y <= point.y) {
      let crossing = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
      if crossing > point.x { winding += to.y > from.y ? 1 : -1 }
    }
    return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
  }
}
