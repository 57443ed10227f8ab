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

/// A tinted Home Screen keeps only the opacity of an image or an emoji.
enum TintedPicture: PixelRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
  {
    let isDetailed = if case .picture(_, isDetailed: true) = specimen.image { true } else { false }
    guard surroundings.isTinted, isDetailed || specimen.isEmoji,
      let box = specimen.patches.first(where: { $0.cutShare < 1 })?.box,
      probe.isBlank(box.insetBy(dx: box.width / 4, dy: box.height / 4))
    else { return nil }
    // A logo or a leaf can still be told by its outline.
    return probe.hasPlainOutline(box)
      ? .error(.lostWhenTinted, "\(specimen.name) becomes a blank shape")
      : .warning(.lostWhenTinted, "\(specimen.name) keeps only its outline")
  }
}
