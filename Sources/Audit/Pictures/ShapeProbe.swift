import Foundation
import VitrineEngine
import VitrineModel

/// Draws a tinted scene's shapes with and without their own colours, to find the edges that are lost.
enum ShapeProbe {
  /// In points. A colour that is thinner than this is a border or a rule, and not an area.
  private static let depth: Int = 4
  /// In levels of 255: colours this far apart are plainly two, and this near are one.
  private static let distinct: Int = 48
  private static let alike: Int = 8

  /// A point for each point's length of edge between two colours that tinting makes one.
  static func lostEdges(in scene: Scene, untinted: [DrawItem]) throws(Failure) -> [CGPoint] {
    var paints: [Paint] = []
    var plain = scene
    (plain.scale, plain.silhouette) = (1, nil)
    plain.items = shapes(in: untinted, paints: &paints)
    guard paints.contains(where: { $0 != paints[0] }) else { return [] }
    let before = try Rasterizer.draw(plain)
    plain.items = shapes(in: scene.items, paints: &paints)
    let after = try Rasterizer.draw(plain)

    func isArea(from place: Int, step: Int) -> Bool {
      (1..<depth).allSatisfy {
        distance(before.pixels[place], before.pixels[place + $0 * step]) <= alike
      }
    }
    /// Between the two areas may lie a blend of both, or a line that is lost with them.
    func isLost(after one: Int, step: Int) -> Bool {
      guard before.pixels[one] != before.pixels[one + step], isArea(from: one, step: -step) else {
        return false
      }
      for other in stride(from: one + step, through: one + depth * step, by: step) {
        let change = distance(after.pixels[one], after.pixels[other])
        guard change <= distinct else { return false }
        if isArea(from: other, step: step) {
          return change <= alike && distance(before.pixels[one], before.pixels[other]) >= distinct
        }
      }
      return false
    }
    guard min(before.width, before.height) > 3 * depth else { return [] }
    var edges: [CGPoint] = []
    for y in depth..<before.height - 2 * depth {
      for x in depth..<before.width - 2 * depth {
        let place = y * before.width + x
        if isLost(after: place, step: 1) || isLost(after: place, step: before.width) {
          edges.append(CGPoint(x: x, y: y))
        }
      }
    }
    return edges
  }

  /// Without ink, images and soft effects. Each has one colour, so that a gradient's seam is no edge.
  private static func shapes(in items: [DrawItem], paints: inout [Paint]) -> [DrawItem] {
    items.flatMap { item -> [DrawItem] in
      switch item {
      case .fill(let outline, let paint, let evenOdd):
        paints.append(paint)
        return [.fill(outline, flattened(paint), evenOdd: evenOdd)]
      case .stroke(let outline, let paint, let stroke):
        paints.append(paint)
        return [.stroke(outline, flattened(paint), stroke)]
      case .glyphs, .image, .group(.marked(.ink), _), .group(.blur, _), .group(.frost, _):
        return []
      case .group(.shadow, let inner):
        return shapes(in: inner, paints: &paints)
      case .group(let effect, let inner):
        return [.group(effect, shapes(in: inner, paints: &paints))]
      }
    }
  }

  private static func flattened(_ paint: Paint) -> Paint {
    guard case .gradient(let stops, _) = paint else { return paint }
    let middle = stops.color(at: 0.5)
    return paint.mappingColors { middle.withAlpha($0.alpha) }
  }

  private static func distance(_ one: UInt32, _ other: UInt32) -> Int {
    guard one != other else { return 0 }
    func gap(_ shift: UInt32) -> Int { abs(Int(one >> shift & 255) - Int(other >> shift & 255)) }
    return max(gap(16), gap(8), gap(0))
  }
}
