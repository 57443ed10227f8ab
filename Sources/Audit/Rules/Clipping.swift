import Foundation
import VitrineModel

/// Text that the app's own clipping or the picture's edge cuts, and controls beyond the edge.
enum Clipping: LayoutRule {
  /// One row or column of a patch's grid, which the side bearings of a letter could account for.
  private static let sliver: Double = 0.2

  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let isControl = specimen.element.isControl && specimen.element.text == nil
    guard specimen.hasWords || isControl, !specimen.isSlanted else { return nil }
    var framed = specimen.inspection
    framed.cut(to: surroundings.edge)
    let shares = framed.patches.map(\.cutShare)
    guard let most = shares.max(), most > 0 else { return nil }

    let isByApp = specimen.patches.map(\.cutShare).max() == most && isInside(specimen, surroundings)
    let isWhole = shares.allSatisfy { $0 == 1 }
    let place = surroundings.isTile ? "the widget" : "the screen"
    if isControl {
      return most < 0.5 || isByApp
        ? nil : .error(.offScreen, "\(specimen.name) lies outside \(place)")
    }
    return switch (isByApp, isWhole) {
    // A collapsed section or a waiting page is hidden in just this way, on purpose.
    case (true, true): .warning(.textClipped, "\(specimen.name) is hidden by a clip")
    case (true, false):
      .measured(
        .textClipped, "\(specimen.name) is cut by a clip around it", isCloseCall: most <= sliver)
    case (false, true): .error(.offScreen, "\(specimen.name) lies outside \(place)")
    case (false, false):
      .measured(
        surroundings.isTile ? .textClipped : .offScreen,
        "\(specimen.name) runs off the edge of \(place)",
        isCloseCall: most <= sliver)
    }
  }

  /// Whether the picture's edge has no part in it.
  private static func isInside(_ specimen: Specimen, _ surroundings: Surroundings) -> Bool {
    let (ink, size) = (specimen.inkBounds, surroundings.scene.size)
    return (specimen.scrollsAcross || ink.minX >= 0 && ink.maxX <= size.width)
      && (specimen.scrollsDown || ink.minY >= 0 && ink.maxY <= size.height)
  }
}
