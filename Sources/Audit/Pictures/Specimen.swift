import Foundation
import VitrineModel

/// An element with what is known of it.
@dynamicMemberLookup
struct Specimen {
  private(set) var element: Element
  private(set) var inspection: Inspection

  init?(_ element: Element) {
    // What lies nowhere is not drawn either.
    guard let inspection = element.inspection, element.frame.isFinite else { return nil }
    (self.element, self.inspection) = (element, inspection)
  }

  subscript<Value>(dynamicMember path: KeyPath<Inspection, Value>) -> Value {
    inspection[keyPath: path]
  }

  /// Whether it is text with something to read, and not an emoji or a dash.
  var hasWords: Bool {
    inspection.text != nil && element.text?.contains { $0.isLetter || $0.isNumber } == true
  }

  /// Whether it is an emoji that stands by itself.
  var isEmoji: Bool {
    inspection.text != nil && !hasWords
      && element.text?.unicodeScalars.contains {
        $0.properties.isEmojiPresentation || $0 == "\u{FE0F}"
      } == true
  }

  /// Whether it is an icon or an emoji, and not marked as decoration.
  var isPictogram: Bool {
    guard !element.isHiddenFromVoiceOver else { return false }
    return if case .icon = inspection.image { true } else { isEmoji }
  }

  /// Whether it is an image in its own colours, and not marked as decoration.
  var isPicture: Bool {
    if case .picture = inspection.image { !element.isHiddenFromVoiceOver } else { false }
  }

  /// How a message names it.
  var name: String {
    let words = element.label ?? element.text
    if element.role == .text { return (element.text ?? "").quoted }
    return words.map { "the \(element.role.rawValue) \($0.quoted)" }
      ?? (element.role == .image ? "an image" : "a \(element.role.rawValue)")
  }

  /// The size of what there is to see in its pixels; nil if they do not matter.
  var inkSize: CGFloat? {
    if hasWords || isEmoji { return element.fontSize.map { max(1, CGFloat($0)) } }
    return inspection.image == nil ? nil : max(1, element.frame.height)
  }

  func moved(by shift: CGSize) -> Specimen {
    var result = self
    result.element.frame = element.frame.offset(by: shift)
    result.inspection.apply(AffineTransform(translationByX: shift.width, byY: shift.height))
    return result
  }

  /// The sizes of the system's own bars and panels are estimates, so what goes wrong there is a warning.
  func sighting(of fault: Fault) -> Sighting {
    let isEstimated =
      inspection.isSystemSized
      && ![.missingLabel, .lowContrast, .mirroredText].contains(fault.rule)
    return Sighting(
      fault.rule, isEstimated ? .warning : fault.severity, fault.message, frame: element.frame,
      callSite: element.callSite)
  }
}
