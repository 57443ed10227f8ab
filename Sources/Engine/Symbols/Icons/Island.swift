import Foundation
import VitrineModel

/// One connected piece of a filled outline: an outer contour and the holes in it.
struct Island {
  let shore: Outline
  let holes: [Outline]
  /// Whether the island lies in another's hole.
  let isInHole: Bool
  /// Twice the area over the length of the edges, which for a line is its width.
  let thickness: CGFloat

  var segments: [Outline.Segment] { shore.segments + holes.flatMap(\.segments) }

  static func all(in outline: Outline) -> [Island] {
    let contours = outline.subpaths.map(Contour.init).filter { $0.area > 0 }
    let enclosing = contours.map { inner in contours.indices.filter { contours[$0].holds(inner) } }
    return contours.indices.filter { enclosing[$0].count.isMultiple(of: 2) }.map { outer in
      let holes = contours.indices.filter {
        enclosing[$0].count == enclosing[outer].count + 1 && enclosing[$0].contains(outer)
      }.map { contours[$0] }
      let area = holes.reduce(contours[outer].area) { $0 - $1.area }
      let length = holes.reduce(contours[outer].length) { $0 + $1.length }
      return Island(
        shore: contours[outer].outline, holes: holes.map(\.outline),
        isInHole: !enclosing[outer].isEmpty, thickness: 2 * area / length)
    }
  }
}

/// A subpath, closed, with a coarse polygon to measure it by.
private struct Contour {
  let outline: Outline
  private(set) var area: CGFloat = 0
  private(set) var length: CGFloat = 0
  private let corners: [CGPoint]
  private let box: CGRect

  init(_ subpath: Outline) {
    outline = subpath.isClosed ? subpath : Outline(segments: subpath.segments + [.close])
    corners = subpath.coarsePoints
    box = CGRect(around: corners)
    for (from, to) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
      area += (from.x * to.y - to.x * from.y) / 2
      length += hypot(to.x - from.x, to.y - from.y)
    }
    area = abs(area)
  }

  func holds(_ other: Contour) -> Bool {
    guard area > other.area, box.contains(other.box) else { return false }
    let point = other.corners[0]
    let crossings = zip(corners, corners.dropFirst() + corners.prefix(1)).count { from, to in
      (from.y <= point.y) != (to.y <= point.y)
        && from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) > point.x
    }
    return !crossings.isMultiple(of: 2)
  }
}

extension Outline {
  var isClosed: Bool { segments.last == .close }

  var subpaths: [Outline] {
    var subpaths: [Outline] = []
    for segment in segments {
      if case .move = segment { subpaths.append(Outline()) }
      if !subpaths.isEmpty { subpaths[subpaths.count - 1].segments.append(segment) }
    }
    return subpaths
  }

  /// Points along the outline, four to a curve: enough for icons, and far fewer than `polylines`.
  var coarsePoints: [CGPoint] {
    var points: [CGPoint] = []
    for segment in segments {
      switch segment {
      case .move(let point), .line(let point):
        points.append(point)
      case .curve(let first, let second, let end):
        let start = points.last ?? first
        for t: CGFloat in [0.25, 0.5, 0.75] {
          let middle = first.blended(with: second, by: t)
          let left = start.blended(with: first, by: t).blended(with: middle, by: t)
          let right = middle.blended(with: second.blended(with: end, by: t), by: t)
          points.append(left.blended(with: right, by: t))
        }
        points.append(end)
      case .close:
        break
      }
    }
    return points
  }
}
