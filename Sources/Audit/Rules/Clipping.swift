import Foundation
import VitrineModel

/// Text that the app's own clipping or the picture's edge cuts, and controls and icons beyond the edge.
enum Clipping: LayoutRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let isControl = specimen.element.isControl && specimen.element.text == nil
    guard specimen.hasWords || isControl || specimen.isPictogram, !specimen.isSlanted else {
      return nil
    }
    let patches = surroundings.patches(of: specimen)
    guard let most = patches.map(\.cutShare).max(), most > 0 else { return nil }

    let isByApp = specimen.patches.map(\.cutShare).max() == most && isInside(specimen, surroundings)
    let isWhole = surroundings.hides(specimen)
    let place = surroundings.isTile ? "the widget" : "the screen"
    let message = "\(specimen.name) \(isWhole ? "lies outside" : "runs off the edge of") \(place)"
    guard specimen.hasWords else {
      // Decoration is often made to bleed, but then it is not laid out beside the words.
      let isLost = isControl ? most >= 0.5 : most >= 0.4 && surroundings.hasWords(beside: specimen)
      return isLost && !isByApp ? .error(.offScreen, message) : nil
    }
    let isCloseCall = !patches.contains(where: \.isSurelyCut)
    return switch (isByApp, isWhole) {
    // A collapsed section or a waiting page is hidden in just this way, on purpose.
    case (true, true): .warning(.textClipped, "\(specimen.name) is hidden by a clip")
    case (true, false):
      .measured(
        .textClipped, "\(specimen.name) is cut by a clip around it", isCloseCall: isCloseCall)
    case (false, true): .error(.offScreen, message)
    case (false, false):
      .measured(surroundings.isTile ? .textClipped : .offScreen, message, isCloseCall: isCloseCall)
    }
  }

  /// Whether the picture's edge has no part in it.
  private static func isInside(_ specimen: Specimen, _ surroundings: Surroundings) -> Bool {
    let (ink, size) = (specimen.inkBounds, surroundings.scene.size)
    return (specimen.scrollsAcross || ink.minX >= 0 && ink.maxX <= size.width)
      && (specimen.scrollsDown || ink.minY >= 0 && ink.maxY <= size.height)
  }
}
