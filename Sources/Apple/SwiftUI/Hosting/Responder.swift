/// An area that answers a finger. Later ones lie over earlier ones.
package struct Responder {
  enum Kind {
    /// It is told where, from 0 to 1 across the area. One that fills its row answers for all of it.
    case tap(fillsRow: Bool = false, @MainActor (CGPoint) -> Void)
    case press(@MainActor () -> Void)
    case field(TextEntry)
    /// It tells whether it moved.
    case scroll(pane: Int?, @MainActor (CGSize) -> Bool)
    /// Leaves the page, the sheet or the menu, as a swipe would.
    case back(@MainActor () -> Void)
    /// Keeps touches from what lies behind.
    case barrier
  }

  var frame: CGRect
  var kind: Kind
}

/// A text field, as a keyboard sees it.
package struct TextEntry {
  package let text: String
  package let isFocused: Bool
  package let replace: @MainActor (String) -> Void
  package let submit: @MainActor () -> Void
}

@MainActor
extension [Responder] {
  /// Each gesture tells whether anything answered.
  @discardableResult
  package func tap(at point: CGPoint) -> Bool {
    for responder in under(point) {
      guard case .tap(_, let action) = responder.kind else { continue }
      let frame = responder.frame
      action(
        CGPoint(x: (point.x - frame.minX) / frame.width, y: (point.y - frame.minY) / frame.height))
      return true
    }
    return false
  }

  @discardableResult
  package func press(at point: CGPoint) -> Bool {
    for case .press(let action) in under(point).map(\.kind) {
      action()
      return true
    }
    return false
  }

  /// With no point, the largest area that can move that way does.
  @discardableResult
  package func scroll(at point: CGPoint?, by move: CGSize) -> Bool {
    let candidates =
      point.map(under)
      ?? sorted { $0.frame.width * $0.frame.height > $1.frame.width * $1.frame.height }
    return candidates.contains {
      if case .scroll(_, let scroll) = $0.kind { scroll(move) } else { false }
    }
  }

  package func scroll(panes moves: [Int: CGSize]) {
    for case .scroll(let pane?, let scroll) in map(\.kind) { _ = moves[pane].map(scroll) }
  }

  @discardableResult
  package func goBack() -> Bool {
    for case .back(let action) in reversed().map(\.kind) {
      action()
      return true
    }
    return false
  }

  package var focusedField: TextEntry? {
    for case .field(let entry) in map(\.kind) where entry.isFocused { return entry }
    return nil
  }

  /// From the top down.
  private func under(_ point: CGPoint) -> [Responder] {
    reversed().filter { $0.frame.contains(point) }.prefix {
      if case .barrier = $0.kind { false } else { true }
    }
  }
}

extension View {
  /// Anything inside the view that answers the same gesture comes first.
  func responding(_ kind: @escaping @MainActor (ViewContext) -> Responder.Kind) -> Primitive {
    painting { painting in
      if painting.context.environment.isEnabled {
        painting.painter.responders.append(
          Responder(frame: painting.frame, kind: kind(painting.context)))
      }
      painting.paintContent()
    }
  }

  func tappable(fillsRow: Bool = false, _ action: @escaping @MainActor () -> Void) -> Primitive {
    responding { _ in .tap(fillsRow: fillsRow) { _ in action() } }
  }

  func blockingTouches() -> Primitive { responding { _ in .barrier } }
}

extension Painter {
  /// What a tap anywhere in a row does, if a control painted since the mark answers for its row.
  func rowAction(since mark: Mark) -> (@MainActor (CGPoint) -> Void)? {
    for case .tap(true, let action) in responders[mark.responders...].map(\.kind) { return action }
    return nil
  }
}
