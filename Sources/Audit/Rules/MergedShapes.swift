import Foundation
import VitrineModel

/// Shapes that only their colours tell apart, such as a pie's slices or a bar and its track.
enum MergedShapes {
  /// In points: the end of a thin progress bar.
  private static let shortestEdge: Int = 4

  static func sighting(in surroundings: Surroundings, untinted: [DrawItem]) throws(Failure)
    -> Sighting?
  {
    guard surroundings.isTinted else { return nil }
    let edges = try ShapeProbe.lostEdges(in: surroundings.scene, untinted: untinted)
    guard edges.count >= shortestEdge else { return nil }
    let frame = edges.reduce(CGRect.null) {
      $0.union(CGRect(origin: $1, size: .zero).insetBy(dx: -4, dy: -4))
    }
    // A shape has no line of its own, so the nearest view that has one shows the way.
    func distance(to specimen: Specimen) -> CGFloat {
      hypot(specimen.element.frame.midX - frame.midX, specimen.element.frame.midY - frame.midY)
    }
    let nearest = surroundings.specimens.filter { $1.element.callSite != nil }
      .min { (distance(to: $0.value), $0.key) < (distance(to: $1.value), $1.key) }?.value
    return Sighting(
      .lostWhenTinted, .error,
      "shapes of different colours\(nearest.map { " near \($0.name)" } ?? "") merge into one",
      frame: frame, callSite: nearest?.element.callSite)
  }
}
