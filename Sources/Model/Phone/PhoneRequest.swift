import Foundation

/// What `vitrine serve` asks of a worker, which keeps its widgets and its screen from one to the next.
package struct PhoneRequest: Sendable, Codable {
  package enum Action: Sendable, Codable {
    /// Brings the widgets up to the time, and draws those that have changed.
    case showWidgets([PhoneWidget], asked: [AppAsk], in: Variant)
    case tapWidget(Int, at: CGPoint)
    /// Answered with the `form` that its settings sheet shows.
    case describeWidget(Int)
    /// Draws the screen if it has changed. Another subject than the last starts afresh.
    case showScreen(ShotOrder, after: Touch?)
    case leaveScreen
  }

  package let action: Action
  package let now: Date
  /// Whether the pictures are to be audited.
  package let inspects: Bool

  package init(_ action: Action, now: Date, inspects: Bool) {
    (self.action, self.now, self.inspects) = (action, now, inspects)
  }
}

/// One widget that the person has placed.
package struct PhoneWidget: Sendable, Codable {
  package let id: Int
  /// Widgets that share a tile are a Smart Stack.
  package let tile: Int
  package let order: ShotOrder
  package let settings: [Assignment]

  package init(id: Int, tile: Int, order: ShotOrder, settings: [Assignment]) {
    (self.id, self.tile, self.order, self.settings) = (id, tile, order, settings)
  }
}

/// Something done to a running screen.
package enum Touch: Sendable, Codable {
  case tap(at: CGPoint)
  case press(at: CGPoint)
  case release
  case scroll(at: CGPoint?, by: CGSize)
  /// The whole new text of the field that has the keyboard.
  case type(text: String)
  case submit, back
  case open(url: URL)
}

/// What the app has asked of the system, on behalf of its widgets.
package enum AppAsk: Sendable, Codable {
  case reload(kind: String?)
  /// The donated intent's type, and the values that it has.
  case donation(type: String, values: [String: [String]])
}

package enum PhoneEvent: Sendable, Codable {
  case logged(widget: Int, TimelineLog.Event)
  /// A Smart Stack has turned to it.
  case cameUp(widget: Int)
  case asked(AppAsk)
  /// The app has asked for a URL to be opened.
  case opened(URL)
  /// The text of the field that has the keyboard; nil if none has.
  case keyboard(String?)
  case form([SettingRow])
  /// The extension's accent and widget-background colours, for CSS.
  case colors(accent: String, background: String)
}

/// One row of a widget's settings sheet.
package struct SettingRow: Sendable, Codable {
  package struct Value: Sendable, Codable {
    package let id: String
    package let title: String

    package init(_ choice: Choice) { (id, title) = (choice.id, choice.title) }
  }

  package let name: String
  package let title: String
  package let type: String
  package let isList: Bool
  /// The most items that a list takes in this family.
  package let limit: Int?
  package let range: ClosedRange<Double>?
  package let values: [Value]
  /// Nil if any value of the type will do.
  package let options: [Value]?

  package init(_ setting: Setting, family: Family, values: [Choice], options: [Choice]?) {
    (name, title, type, isList) = (setting.name, setting.title, setting.type, setting.isList)
    (limit, range) = (setting.sizes[family], setting.range)
    (self.values, self.options) = (values.map(Value.init), options?.map(Value.init))
  }
}
