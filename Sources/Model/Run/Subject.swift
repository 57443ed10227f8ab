/// Something that an app offers to the system, or a preview.
package struct Subject: Sendable, Equatable, Codable {
  package enum Kind: String, Sendable, Codable {
    case widget, preview, app
    /// These are listed, and not drawn.
    case liveActivity, control
  }

  package var name: String
  package var kind: Kind
  /// Empty for a preview that is not a widget's.
  package var families: [Family]
  /// A widget's name in the widget gallery.
  package var displayName: String?
  package var summary: String?
  package var source: SourceLine?
  /// The parameters of a widget's intent, without their defaults and options.
  package var settings: [Setting] = []
  /// How many entries or content states a preview lists.
  package var entryCount: Int = 1
  /// Nil unless it is a preview of a Live Activity.
  package var presentation: ActivityPresentation?

  package var isDrawn: Bool { kind != .liveActivity && kind != .control }
  package var isScreen: Bool {
    kind == .app || kind == .preview && families.isEmpty && presentation == nil
  }

  package init(
    name: String, kind: Kind, families: [Family] = [], displayName: String? = nil,
    source: SourceLine? = nil
  ) {
    self.name = name
    self.kind = kind
    self.families = families
    self.displayName = displayName
    self.source = source
  }
}
