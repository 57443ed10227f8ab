import Foundation
import VitrineModel

/// The picture that a specimen is in.
struct Surroundings {
  let scene: Scene
  let variant: Variant
  /// By their places among the scene's elements.
  let specimens: [Int: Specimen]
  /// The picture's edge.
  private let edge: Region
  private let layersWithWords: Set<Int>
  private let pictureFrames: [CGRect]

  init(scene: Scene, variant: Variant) {
    (self.scene, self.variant) = (scene, variant)
    specimens = Dictionary(
      uniqueKeysWithValues: scene.elements.enumerated().compactMap { index, element in
        Specimen(element).map { (index, $0) }
      })
    let bounds = CGRect(origin: .zero, size: scene.size)
    edge = Region(scene.silhouette ?? Outline(rect: bounds))
    layersWithWords = Set(specimens.values.filter(\.hasWords).map(\.layer))
    pictureFrames = specimens.values.compactMap {
      if case .picture = $0.image { $0.element.frame } else { nil }
    }.filter(bounds.intersects)
  }

  /// What the picture's edge and the app's clips leave of it.
  func patches(of specimen: Specimen) -> [Inspection.Patch] {
    var framed = specimen.inspection
    framed.cut(to: edge)
    return framed.patches
  }

  /// Whether none of its ink shows.
  func hides(_ specimen: Specimen) -> Bool {
    !specimen.patches.isEmpty && patches(of: specimen).allSatisfy { $0.cutShare == 1 }
  }

  /// Whether it is laid out side by side with some text.
  func hasWords(beside specimen: Specimen) -> Bool {
    layersWithWords.contains(specimen.layer)
  }

  func hasPicture(under specimen: Specimen) -> Bool {
    pictureFrames.contains(where: specimen.element.frame.intersects)
  }

  /// A widget, or a Live Activity.
  var isTile: Bool { scene.silhouette != nil }
  var isOnLockScreen: Bool { variant.family?.isAccessory == true }
  var isTinted: Bool { variant.appearance == .tinted && variant.family?.isAccessory == false }
}
