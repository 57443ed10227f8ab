import Foundation
import VitrineModel

/// A rule that needs only an element's layout.
protocol LayoutRule: SendableMetatype {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault?
}

/// A rule that looks at the drawn picture.
protocol PixelRule: SendableMetatype {
  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
}

struct Fault {
  let rule: Rule
  let severity: Sighting.Severity
  let message: String

  static func error(_ rule: Rule, _ message: String) -> Fault {
    Fault(rule: rule, severity: .error, message: message)
  }
  static func warning(_ rule: Rule, _ message: String) -> Fault {
    Fault(rule: rule, severity: .warning, message: message)
  }

  /// An error, unless Vitrine's own error is large enough to have caused it.
  static func measured(_ rule: Rule, _ message: String, isCloseCall: Bool) -> Fault {
    isCloseCall ? warning(rule, "close call: " + message) : error(rule, message)
  }
}

/// An element with what is known of it.
@dynamicMemberLookup
struct Specimen {
  private(set) var element: Element
  private(set) var inspection: Inspection

  init?(_ element: Element) {
    guard let inspection = element.inspection else { return nil }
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

/// The picture that a specimen is in.
struct Surroundings {
  let scene: Scene
  let variant: Variant
  /// By their places among the scene's elements.
  let specimens: [Int: Specimen]
  /// The picture's edge.
  private let edge: Outline

  init(scene: Scene, variant: Variant) {
    (self.scene, self.variant) = (scene, variant)
    specimens = Dictionary(
      uniqueKeysWithValues: scene.elements.enumerated().compactMap { index, element in
        Specimen(element).map { (index, $0) }
      })
    edge = scene.silhouette ?? Outline(rect: CGRect(origin: .zero, size: scene.size))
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
    specimens.values.contains { $0.layer == specimen.layer && $0.hasWords }
  }

  func hasPicture(under specimen: Specimen) -> Bool {
    specimens.values.contains {
      guard case .picture = $0.image else { return false }
      return $0.element.frame.intersects(specimen.element.frame)
    }
  }

  /// A widget, or a Live Activity.
  var isTile: Bool { scene.silhouette != nil }
  var isOnLockScreen: Bool { variant.family?.isAccessory == true }
  var isTinted: Bool { variant.appearance == .tinted && variant.family?.isAccessory == false }
}

extension String {
  /// In quotation marks, on one line, and no longer than a message can bear.
  package var quoted: String {
    let line = split(whereSeparator: \.isNewline).joined(separator: " ")
    return "“\(line.count > 70 ? "\(line.prefix(40)) […] \(line.suffix(22))" : line)”"
  }
}

extension BinaryFloatingPoint {
  /// With one decimal at most.
  var brief: String { String(format: "%g", (Double(self) * 10).rounded() / 10) }
}
