import Foundation

/// A scroll view or a list, as it stands in one scene.
package struct Pane: Sendable, Equatable {
  /// The same in every scene of one screen.
  package let id: Int
  /// The pane that it scrolls in.
  package let parent: Int?
  /// The part of the picture in which its content is clear of the bars.
  package var window: CGRect
  /// How much further it can scroll, as a box around zero. Positive is down and to the right.
  package let travel: CGRect

  package init(id: Int, parent: Int?, window: CGRect, travel: CGRect) {
    self.id = id
    self.parent = parent
    self.window = window
    self.travel = travel
  }

  /// The part of a move that there is room for.
  package func limiting(_ move: CGSize) -> CGSize {
    CGSize(
      width: move.width.clamped(to: travel.minX...travel.maxX),
      height: move.height.clamped(to: travel.minY...travel.maxY))
  }

  /// The move that brings `frame` to the start of the window, along each axis on which it is out.
  package func move(showing frame: CGRect) -> CGSize {
    guard frame.isFinite, window.isFinite else { return .zero }
    func move(_ inner: ClosedRange<CGFloat>, _ outer: ClosedRange<CGFloat>) -> CGFloat {
      let isInside =
        inner.lowerBound > outer.lowerBound - 0.5 && inner.upperBound < outer.upperBound + 0.5
      return isInside ? 0 : inner.lowerBound - outer.lowerBound
    }
    return limiting(
      CGSize(
        width: move(frame.minX...frame.maxX, window.minX...window.maxX),
        height: move(frame.minY...frame.maxY, window.minY...window.maxY)))
  }
}

extension [Int: Pane] {
  /// How far to scroll each pane around an element for it to show.
  package func moves(showing element: VitrineModel.Element) -> [Int: CGSize] {
    var (moves, frame, next) = ([Int: CGSize](), element.frame, element.pane)
    while let pane = next.flatMap({ self[$0] }) {
      let move = pane.move(showing: frame)
      if move != .zero { moves[pane.id] = move }
      (frame, next) = (frame.offsetBy(dx: -move.width, dy: -move.height), pane.parent)
    }
    return moves
  }
}
