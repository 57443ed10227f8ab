import Foundation

/// What the person does with their widgets and screens.
package struct Script: Sendable, Codable {
  /// Chosen before the widgets are added.
  package var settings: [Assignment] = []
  package var steps: [Step] = []

  package init() {}

  package var waitingTime: TimeInterval {
    steps.reduce(0) { if case .wait(let seconds) = $1 { $0 + seconds } else { $0 } }
  }
}

/// A value for one of a widget's settings, as it was typed.
package struct Assignment: Sendable, Equatable, Codable {
  package let name: String
  package let value: String
  /// Identifiers chosen earlier, on a settings sheet. One that no longer exists is dropped, as on iOS.
  package private(set) var chosen: [String]?

  package init(name: String, chosen: [String]) {
    self.init(name: name, value: chosen.joined(separator: ","))
    self.chosen = chosen
  }

  package init(name: String, value: String) {
    self.name = name
    self.value = value
  }
}

package enum Step: Sendable, Equatable, Codable {
  /// A label, an identifier, or a point such as "40,120".
  case tap(String)
  case wait(TimeInterval)
  case set(Assignment)
  /// The app, in the foreground, asks for one kind or for all to be reloaded.
  case reload(kind: String?)
  /// The app donates the intent that this widget is set to.
  case donate(kind: String)
  case press(String)
  /// Towards the leading edge, as on a row that has actions or on a page.
  case swipe(String)
  /// A field's name and then the text, which only the screen can tell apart.
  case type(String)
  case clear(field: String)
  case submit
  case scroll(CGSize)
  case reveal(String)
  case back
  case open(URL)
  /// For the steps that follow. The picture is taken at its own size.
  case textSize(TextSize)

  /// Whether it needs something to be there, which some subjects will lack.
  package var isAimed: Bool {
    switch self {
    case .tap, .press, .swipe, .type, .clear, .submit, .reveal, .back, .open: true
    case .wait, .set, .reload, .donate, .scroll, .textSize: false
    }
  }

  package var isTap: Bool { if case .tap = self { true } else { false } }

  package var isForScreens: Bool {
    switch self {
    case .set, .reload, .donate: false
    default: true
    }
  }
}

/// A step that found nothing to act on.
package struct Miss: Sendable, Codable {
  package let subject: String?
  /// Nil for a widget, whose variants take their steps together.
  package let order: Int?
  package let reason: String
  /// If so, the steps may well have been meant for another subject.
  package let isFirstAim: Bool

  package init(subject: String?, order: Int?, reason: String, isFirstAim: Bool) {
    (self.subject, self.order, self.reason, self.isFirstAim) = (subject, order, reason, isFirstAim)
  }
}
