import Foundation

/// Something that a person or VoiceOver meets in a scene.
package struct Element: Sendable, Equatable {
  package enum Role: String, Sendable, Codable {
    case text, image, link, button, toggle, field, gauge, progress
    /// A view that is listed only because it has an accessibility identifier, label or value.
    case view
  }

  package var role: Role
  /// In points from the picture's top left.
  package var frame: CGRect
  /// A text's whole string, an image's name, or the words on a control.
  package var text: String?
  package var label: String?
  package var value: String?
  package var isHiddenFromVoiceOver: Bool = false
  package var identifier: String?
  /// The size at which text is drawn, after any shrinking.
  package var fontSize: Double?
  /// The font as the code asks for it, such as "body, weight 600". Only an inspected scene has it.
  package var font: String?
  package var lines: Int?
  package var isTruncated: Bool = false
  package var link: String?
  package var callSite: CallSite?
  /// The innermost pane that it scrolls in.
  package var pane: Int?
  /// Nil unless the scene was made for the audit.
  package var inspection: Inspection?

  package var isControl: Bool { [.link, .button, .toggle, .field].contains(role) }

  /// What a step may call it.
  package var names: [String] {
    [identifier, label, text].compactMap { $0 }.filter { !$0.isEmpty }
  }

  package init(role: Role, frame: CGRect, text: String? = nil, callSite: CallSite? = nil) {
    self.role = role
    self.frame = frame
    self.text = text
    self.callSite = callSite
  }
}
