import Foundation
import VitrineModel

/// Shapes that only their colours tell apart, such as a pie's slices or a bar and its track.
enum MergedShapes {
  /// In points: the end of a thin progress bar.
  private static let shortestEdge: Int = 3

  static func sighting(in surroundings: Surroundings, untinted: [DrawItem]) throws(Failure)
    -> Sighting?
  {
    guard surroundings.isTinted else { return nil }
    let edges = try ShapeProbe.lostEdges(in: surroundings.scene, untinted: untinted)
    guard edges.count >= shortestEdge else { return nil }
    let frame = edges.reduce(CGRect.null) {
      $0.union(CGRect(origin: $1, size: .zero).insetBy(dx: -4, dy: -4))
    }
    // A shape has no line of its own. The first view's is the same at every size, as the nearest is not.
    return Sighting(
      .lostWhenTinted, .error, "shapes of different colours merge into one", frame: frame,
      callSite: surroundings.scene.elements.lazy.compactMap(\.callSite).first)
  }
}
