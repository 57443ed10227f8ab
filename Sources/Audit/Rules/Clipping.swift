import Foundation
import VitrineModel

/// Text that the app's own clipping or the picture's edge cuts, and controls and images beyond the edge.
enum Clipping: LayoutRule {
  /// Of an image's frame. Less than this may be only the margin around what it shows.
  private static let lostShare: CGFloat = 0.15

  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let isControl = specimen.element.isControl && specimen.element.text == nil
    let isFigure = specimen.isPictogram || specimen.isPicture
    guard specimen.hasWords || isControl || isFigure, !specimen.isSlanted else { return nil }
    let patches = surroundings.patches(of: specimen)
    guard let most = patches.map(\.cutShare).max(), most > 0 else { return nil }

    let isByApp = specimen.patches.map(\.cutShare).max() == most && isInside(specimen, surroundings)
    let isWhole = surroundings.hides(specimen)
    let place = surroundings.isTile ? "the widget" : "the screen"
    let message = "\(specimen.name) \(isWhole ? "lies outside" : "runs off the edge of") \(place)"
    guard specimen.hasWords else {
      // Decoration is often made to bleed, but then it is not laid out beside the words.
      let isFarOut = specimen.isPictogram && most >= 0.4 || isPushedOut(specimen, surroundings)
      let isLost = isControl ? most >= 0.5 : isFarOut && surroundings.hasWords(beside: specimen)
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

  /// Whether it would fit in the widget, and yet a fair part that the app shows is beyond the edge.
  private static func isPushedOut(_ specimen: Specimen, _ surroundings: Surroundings) -> Bool {
    let (ink, tile) = (specimen.inkBounds, CGRect(origin: .zero, size: surroundings.scene.size))
    return surroundings.isTile && ink.width < tile.width && ink.height < tile.height
      && ink.intersection(tile).area < (1 - lostShare) * ink.area
      && zip(surroundings.patches(of: specimen), specimen.patches).contains {
        $0.cutShare - $1.cutShare > Double(lostShare)
      }
  }

  /// Whether the picture's edge has no part in it.
  private static func isInside(_ specimen: Specimen, _ surroundings: Surroundings) -> Bool {
    let (ink, size) = (specimen.inkBounds, surroundings.scene.size)
    return (specimen.scrollsAcross || ink.minX >= 0 && ink.maxX <= size.width)
      && (specimen.scrollsDown || ink.minY >= 0 && ink.maxY <= size.height)
  }
}
