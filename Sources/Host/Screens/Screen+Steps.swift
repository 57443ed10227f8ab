import SwiftUI
import VitrineModel

extension Screen {
  /// Throws if there is nothing to take the step on. Time and widgets are the caller's business.
  package func take(_ step: Step) throws(Failure) {
    if host.endPress() { refresh() }
    switch step {
    case .tap(let name):
      let point = try reach(name, to: "tap")
      guard touch({ $0.tap(at: point) }) else { throw Failure("'\(name)' does not answer a tap") }
    case .press(let name):
      let point = try reach(name, to: "press")
      guard touch({ $0.press(at: point) }) || !variant.textSize.isAccessibilitySize else {
        throw Failure("'\(name)' does not answer a long press")
      }
    case .swipe(let name):
      let point = try reach(name, to: "swipe")
      let isMirrored = EnvironmentValues(variant: variant).layoutDirection == .rightToLeft
      guard touch({ $0.scroll(at: point, by: CGSize(width: isMirrored ? -200 : 200, height: 0)) })
      else {
        throw Failure("'\(name)' does not answer a swipe")
      }
    case .type(let words):
      let (field, text) = try fieldAndText(in: words)
      try edit(field) { $0.replace($0.text + text) }
    case .clear(let field):
      try edit(field) { $0.replace("") }
    case .submit:
      try edit(nil) { $0.submit() }
    case .scroll(let move):
      // At a small text size everything may fit, which is no reason to stop.
      touch { $0.scroll(at: nil, by: move) }
    case .reveal(let name):
      _ = try reach(name, to: "scroll to")
    case .back:
      guard touch({ $0.goBack() }) else { throw Failure("there is nothing to go back from") }
    case .open(let url):
      guard open(url) else {
        throw Failure("no onOpenURL is there to receive \(url.absoluteString)")
      }
    case .textSize(let size):
      variant.textSize = size
      refresh()
    case .wait, .set, .reload, .donate:
      break
    }
  }

  /// Scrolls to the element if need be, as a person would, and returns where it then is.
  private func reach(_ name: String, to verb: String) throws(Failure) -> CGPoint {
    guard let index = scene.indexOfElement(named: name) else {
      guard let point = scene.point(spelled: name) else {
        throw scene.elements.failure(lacking: name, to: verb)
      }
      return point
    }
    let element = scene.elements[index]
    var frame = element.frame
    let moves = scene.panes.moves(showing: element)
    if !moves.isEmpty {
      touch {
        $0.scroll(panes: moves)
        return true
      }
      for move in moves.values { frame = frame.offsetBy(dx: -move.width, dy: -move.height) }
    }
    let window = element.pane.flatMap { scene.panes[$0]?.window }
    let visible = window.map(frame.intersection).flatMap { $0.isNull ? nil : $0 } ?? frame
    return CGPoint(x: visible.midX, y: visible.midY)
  }

  /// The longest run of words that names a field is the field. With none, all of it is for the
  /// field that has the keyboard.
  private func fieldAndText(in words: String) throws(Failure) -> (field: String?, text: String) {
    let fields = scene.elements.filter { $0.role == .field }
    if let name = fields.flatMap(\.names).filter({ words.hasPrefix($0 + " ") }).max(by: {
      $0.count < $1.count
    }) {
      return (name, String(words.dropFirst(name.count + 1)))
    }
    guard rendering.responders.focusedField != nil else {
      throw fields.failure(lacking: String(words.prefix { $0 != " " }), to: "type in")
    }
    return (nil, words)
  }

  private func edit(_ name: String?, _ change: (TextEntry) -> Void) throws(Failure) {
    if let name { try take(.tap(name)) }
    guard let entry = rendering.responders.focusedField else {
      throw Failure(name.map { "'\($0)' is not a text field" } ?? "no text field has the keyboard")
    }
    touch { _ in
      change(entry)
      return true
    }
  }
}
