import Foundation
import VitrineEngine
import VitrineModel

enum LargeImage: LayoutRule {
  /// Times the widget's own pixels. Others measured it on the simulator.
  private static let limit: CGFloat = 4.4

  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let scene = surroundings.scene
    let most = limit * scene.size.width * scene.size.height * scene.scale * scene.scale
    guard surroundings.isTile, case .picture(let pixels, _) = specimen.image,
      pixels.width * pixels.height > most
    else { return nil }
    return .error(
      .imageTooLarge,
      "\(specimen.name) has \(Int(pixels.width)) by \(Int(pixels.height)) pixels; past \(Int(most)), iOS keeps the widget's old content"
    )
  }
}

/// A widget's words in the gallery and on its settings sheet.
package enum GalleryWords {
  /// How many characters of a name fitted on the two screens, by the phone's width, as others
  /// reported it. Which screen takes fewer is not known.
  private static let fitting: [(width: CGFloat, fewer: Double, more: Double)] = [
    (320, 19, 24), (375, 19, 25), (414, 21, 28),
  ]
  /// Ordinary names, by whose mean advance a count of characters becomes a width.
  private static let ordinaryName: String = "Daily Weather Forecast Summary"
  /// An estimate: about three lines.
  private static let longestDescription: Double = 130

  package static func nameSighting(_ name: String, on device: Device, at callSite: CallSite?)
    -> Sighting?
  {
    guard !device.isPad, let room = fitting.last(where: { $0.width <= device.screen.width }),
      case let length = length(of: name), length > room.fewer
    else { return nil }
    let places =
      length > room.more
      ? "in the gallery and on its settings sheet" : "in the gallery or on its settings sheet"
    let isClose = length < room.fewer + 2
    return Sighting(
      .nameTruncated, isClose ? .warning : .error,
      "\(isClose ? "close call: " : "")the name \(name.quoted) is cut \(places), where about \(Int(room.fewer)) and \(Int(room.more)) characters fit",
      callSite: callSite)
  }

  package static func descriptionSighting(_ description: String, at callSite: CallSite?)
    -> Sighting?
  {
    guard length(of: description) > longestDescription else { return nil }
    return Sighting(
      .nameTruncated, .warning,
      "the description has \(description.count) characters, and squeezes the gallery's preview",
      callSite: callSite)
  }

  /// In characters of ordinary width.
  private static func length(of words: String) -> Double {
    func width(of words: String) -> CGFloat {
      Typesetter(spans: [TextSpan(words, font: TextFont(size: 17))], options: TextOptions())
        .layout().size.width
    }
    return Double(width(of: words) / width(of: ordinaryName)) * Double(ordinaryName.count)
  }
}
