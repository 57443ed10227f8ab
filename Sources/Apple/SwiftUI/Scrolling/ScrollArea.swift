internal import VitrineModel

/// Paints the content of a scroll view or a list where it has been scrolled to.
@MainActor
struct ScrollArea {
  private struct Position {
    /// Nil until it is scrolled, so that it stays at its anchor while sizes change.
    var offset: CGPoint?
    var wasMovedByHand: Bool = false
  }

  private let frame: CGRect
  private let contentSize: CGSize
  private let axes: Axis.Set
  private let painter: Painter
  private let context: ViewContext
  private let position: StateStore.Cell<Position>
  private let offset: CGPoint
  private let pane: Pane

  init(frame: CGRect, contentSize: CGSize, axes: Axis.Set, painter: Painter, context: ViewContext) {
    (self.frame, self.contentSize, self.axes) = (frame, contentSize, axes)
    (self.painter, self.context) = (painter, context)
    let spare = CGSize(
      width: axes.contains(.horizontal) ? max(0, contentSize.width - frame.width) : 0,
      height: axes.contains(.vertical) ? max(0, contentSize.height - frame.height) : 0)
    let sign: CGFloat = context.environment.layoutDirection == .rightToLeft ? -1 : 1
    let range = CGRect(x: 0, y: 0, width: sign * spare.width, height: spare.height).standardized
    let start = context.environment.scrollOptions.startingAnchor
    position = context.store.cell(for: context.identity) { Position() }
    let wanted =
      position.value.offset ?? CGPoint(x: sign * start.x * spare.width, y: start.y * spare.height)
    offset = CGPoint(
      x: wanted.x.clamped(to: range.minX...range.maxX),
      y: wanted.y.clamped(to: range.minY...range.maxY))
    if position.value.offset != nil { position.value.offset = offset }
    pane = Pane(
      id: context.identity, parent: painter.pane, window: frame,
      travel: range.offsetBy(dx: -offset.x, dy: -offset.y))
  }

  /// `content` is given the frame, moved by as much as has been scrolled.
  func paint(_ content: (CGRect) -> Void) {
    // Content runs on under the bars and the home indicator.
    let window = painter.bleeding(frame)
    painter.panes.append(pane)
    if context.environment.scrollOptions.isEnabled {
      painter.responders.append(
        Responder(frame: window, kind: .scroll(pane: pane.id, scrollByHand)))
    }
    let start = painter.mark
    let items = painter.capturingItems {
      painter.inspectingPreferences {
        let outer = (painter.safeArea, painter.pane, painter.viewport, painter.coordinateSpaces)
        painter.coordinateSpaces[CoordinateSpace.scrollViewName] = frame
        (painter.safeArea, painter.pane) = (nil, pane.id)
        painter.viewport = window.intersection(painter.viewport ?? window)
        content(frame.offsetBy(dx: -offset.x, dy: -offset.y))
        (painter.safeArea, painter.pane, painter.viewport, painter.coordinateSpaces) = outer
      } _: { values in
        follow(values[ScrollTarget.self])
        values[ScrollTarget.self] = []
        values[ScrollReport.self] = [ScrollReport(geometry: geometry, axes: axes)]
      }
    }
    for index in painter.responders.indices[start.responders...] {
      painter.responders[index].frame = painter.responders[index].frame.intersection(window)
    }
    for index in painter.elements.indices[start.elements...] where painter.inspects {
      if axes.contains(.horizontal) { painter.elements[index].inspection?.scrollsAcross = true }
      if axes.contains(.vertical) { painter.elements[index].inspection?.scrollsDown = true }
    }
    let marked = painter.inspects ? [.group(.marked(.contentOfPane(pane.id)), items)] : items
    guard context.environment.scrollOptions.clips else {
      painter.items += marked
      return
    }
    let outline = Outline(rect: painter.snapped(window))
    painter.cutElements(since: start, to: outline)
    painter.items.append(.group(.clip(outline), marked))
  }

  private var geometry: ScrollGeometry {
    ScrollGeometry(
      contentOffset: CGPoint(x: abs(offset.x), y: offset.y), contentSize: contentSize,
      contentInsets: EdgeInsets(), containerSize: frame.size)
  }

  private func scrollByHand(_ move: CGSize) -> Bool {
    guard case let move = pane.limiting(move), move != .zero else { return false }
    scroll(by: move)
    position.value.wasMovedByHand = true
    if context.environment.scrollOptions.snaps {
      Approximation.ignored.note("scrollTargetBehavior(_:)")
    }
    return true
  }

  private func scroll(by move: CGSize) {
    position.value.offset = CGPoint(x: offset.x + move.width, y: offset.y + move.height)
  }

  /// Goes to the view that the app has asked for, or tells it where the person has gone.
  private func follow(_ targets: [ScrollTarget]) {
    let options = context.environment.scrollOptions
    if let move = requestedMove(among: targets).map(pane.limiting) {
      if hypot(move.width, move.height) > 0.01 { painter.corrections.append { scroll(by: move) } }
    } else if position.value.wasMovedByHand, let tell = options.didScroll {
      let visible = targets.filter { $0.frame.intersects(frame.insetBy(dx: 1, dy: 1)) }
      painter.actions.append {
        position.value.wasMovedByHand = false
        tell(visible.map(\.id))
      }
    }
  }

  private func requestedMove(among targets: [ScrollTarget]) -> CGSize? {
    let (environment, wanted) = (context.environment, targets.filter { $0.request != nil })
    if let request = wanted.first?.request {
      return request.move(
        toShow: wanted.reduce(.null) { CGRect.union($0)($1.frame) }, in: frame, environment)
    }
    guard environment.scrollOptions.didScroll != nil,
      let goal = environment.scrollOptions.requests.compactMap(\.offset).last
    else { return nil }
    let x = environment.layoutDirection == .rightToLeft ? -goal.x : goal.x
    return CGSize(width: x - offset.x, height: goal.y - offset.y)
  }
}

extension ViewContext {
  /// The context of a scroll area's content, which is not told of the options meant for the area.
  var insideScrollArea: ViewContext {
    guard environment.scrollOptions.didScroll != nil || environment.scrollOptions.listsTargets
    else { return self }
    return changingEnvironment {
      $0.scrollOptions.listsTargets = $0.scrollOptions.didScroll != nil
      $0.scrollOptions.didScroll = nil
    }
  }
}
