import Foundation
import VitrineModel

/// A scene with its panes scrolled, and the elements that are to be looked at there.
struct Screenful {
  let moves: [Int: CGSize]
  var members: [Int] = []
}

/// Pages through a scene's scroll views without laying anything out again.
struct Pager {
  private let scene: Scene
  /// Each pane's items with their bounds, so that a page of a long list costs only its own rows.
  private var contents: [Int: (items: [DrawItem], bounds: [CGRect])] = [:]

  init(_ scene: Scene) {
    self.scene = scene
    if !scene.panes.isEmpty { index(scene.items) }
  }

  /// Between them they show every element. The first is the scene as it stands.
  func screenfuls() -> [Screenful] {
    var pages = [Screenful(moves: [:])]
    for (index, element) in scene.elements.enumerated() where element.inspection != nil {
      let moves = scene.panes.moves(showing: element)
      // Elements come roughly in order, so the page that they fit on is one of the latest.
      if moves.isEmpty {
        pages[0].members.append(index)
      } else if let page = pages.indices.suffix(4).first(where: {
        pages[$0].moves == moves || shows(element, after: pages[$0].moves)
      }) {
        pages[page].members.append(index)
      } else {
        pages.append(Screenful(moves: moves, members: [index]))
      }
    }
    return pages
  }

  /// How far the element has moved on that page.
  func shift(of element: Element, on page: Screenful) -> CGSize {
    shift(in: element.pane, after: page.moves)
  }

  /// What is drawn on that page. Its elements are left as they were.
  func picture(of page: Screenful) -> Scene {
    var result = scene
    if !page.moves.isEmpty { result.items = scrolled(scene.items, by: page.moves) }
    return result
  }

  /// Those that show on that page. This looks at them all, so it is for the pages that are kept.
  func elements(on page: Screenful) -> [Element] {
    guard !page.moves.isEmpty else { return scene.elements }
    let bounds = CGRect(origin: .zero, size: scene.size)
    return scene.elements.compactMap { element in
      var element = element
      element.frame = element.frame.offset(by: shift(of: element, on: page))
      return element.frame.intersects(bounds) ? element : nil
    }
  }

  private func shift(in pane: Int?, after moves: [Int: CGSize]) -> CGSize {
    guard let pane = pane.flatMap({ scene.panes[$0] }) else { return .zero }
    let (outer, own) = (shift(in: pane.parent, after: moves), moves[pane.id] ?? .zero)
    return CGSize(width: outer.width - own.width, height: outer.height - own.height)
  }

  private func shows(_ element: Element, after moves: [Int: CGSize]) -> Bool {
    let frame = element.frame.offset(by: shift(in: element.pane, after: moves))
    return sequence(state: element.pane) { next -> Pane? in
      defer { next = next.flatMap { scene.panes[$0]?.parent } }
      return next.flatMap { scene.panes[$0] }
    }
    .allSatisfy {
      $0.window.offset(by: shift(in: $0.parent, after: moves)).insetBy(dx: -0.5, dy: -0.5).contains(
        frame)
    }
  }

  private mutating func index(_ items: [DrawItem]) {
    for case .group(let effect, let inner) in items {
      if case .marked(.contentOfPane(let pane)) = effect {
        contents[pane] = (inner, inner.map(\.bounds))
      }
      index(inner)
    }
  }

  private func scrolled(_ items: [DrawItem], by moves: [Int: CGSize]) -> [DrawItem] {
    items.map { item in
      guard case .group(let effect, let inner) = item else { return item }
      guard case .marked(.contentOfPane(let id)) = effect, let move = moves[id],
        let pane = scene.panes[id], let (items, bounds) = contents[id]
      else { return .group(effect, scrolled(inner, by: moves)) }
      let nearby = pane.window.offset(by: move).insetBy(
        dx: -scene.size.width, dy: -scene.size.height / 3)
      let kept = bounds.indices.filter { bounds[$0].intersects(nearby) }.map { items[$0] }
      return .group(
        .transform(AffineTransform(translationByX: -move.width, byY: -move.height)),
        scrolled(kept, by: moves))
    }
  }
}

extension CGRect {
  func offset(by shift: CGSize) -> CGRect { offsetBy(dx: shift.width, dy: shift.height) }

  var area: CGFloat { isNull ? 0 : width * height }
}
