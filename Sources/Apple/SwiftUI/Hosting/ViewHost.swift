package import VitrineModel

/// Turns a view into a display list, and keeps its state from one picture to the next.
@MainActor
package struct ViewHost {
  /// The room that a root view is given.
  package enum Room {
    /// The view is centred in what the insets leave.
    case screen(CGSize, safeArea: EdgeInsets)
    /// The picture is as large as the view, which is offered this much.
    case fitting(CGSize)

    /// What the root view is offered.
    var free: CGRect {
      switch self {
      case .screen(let size, let insets):
        CGRect(
          x: insets.leading, y: insets.top, width: size.width - insets.leading - insets.trailing,
          height: size.height - insets.top - insets.bottom)
      case .fitting(let size):
        CGRect(origin: .zero, size: size)
      }
    }
  }

  package struct Rendering {
    /// Its background is clear.
    package var scene: VitrineModel.Scene
    package let preferences: PreferenceValues
    package let responders: [Responder]
    package let urlHandlers: [(URL) -> Void]
    /// Whether any of the app's actions ran, which may have set off work that is not done yet.
    package let ranActions: Bool
    /// What `StateChanges.count` was; once that has moved on, the picture may be out of date.
    package let changeCount: Int
  }

  private let store: StateStore = StateStore()
  /// Whether it gathers what the audit needs.
  package var inspects: Bool
  /// Actions such as `onAppear` may change state and set off others, up to this many rounds.
  private static let roundLimit: Int = 12

  package init(inspects: Bool = false) { self.inspects = inspects }

  package func render(_ view: some View, in room: Room, environment: EnvironmentValues) -> Rendering
  {
    var environment = environment
    environment.containerSize = room.free.size
    var (round, ranActions) = (1, false)
    while true {
      let painter = Painter(scale: environment.displayScale, inspects: inspects)
      let size = withObservationTracking {
        paint(view, in: room, environment: environment, with: painter)
      } onChange: {
        StateChanges.note()
      }
      let isFinalLayout = painter.corrections.isEmpty
      let work = isFinalLayout ? store.sweep() + painter.actions : painter.corrections
      if work.isEmpty || round == Self.roundLimit {
        if !work.isEmpty { Approximation.unsettledState.note() }
        return Rendering(
          scene: painter.scene(size: size), preferences: painter.preferences,
          responders: painter.responders, urlHandlers: painter.urlHandlers, ranActions: ranActions,
          changeCount: StateChanges.count)
      }
      for action in work { action() }
      ranActions = ranActions || isFinalLayout
      round += 1
    }
  }

  /// Whether the work of some `task` modifier has yet to end, and is worth waiting for.
  package var awaitsTasks: Bool { store.tasks.contains { !$0.isOver && $0.isAwaited } }

  /// Takes the tasks that are still running for ones that go on as long as their views do.
  package func stopAwaitingTasks() {
    for task in store.tasks { task.isAwaited = false }
  }

  package func startTasks() {
    store.tasks.removeAll(where: \.isOver)
    for task in store.tasks { task.start() }
  }

  package func cancelTasks() {
    for task in store.tasks { task.cancel() }
  }

  /// Lifts a finger, and tells whether one was resting on the screen.
  package func endPress() -> Bool { store.held.take() != nil }

  private func paint(
    _ view: some View, in room: Room, environment: EnvironmentValues, with painter: Painter
  ) -> CGSize {
    let root = view.columnNode(in: ViewContext(environment: environment, store: store))
    switch room {
    case .screen(let size, _):
      let free = room.free
      let area = SafeArea(screen: CGRect(origin: .zero, size: size), free: free)
      painter.safeArea = area
      let placement = root.placement(
        aligned: .center, in: ViewDimensions(size: free.size), proposal: ProposedViewSize(free.size)
      )
      Node().paint(placement, in: free, with: painter)
      painter.paintPresentations(over: area)
      return size
    case .fitting(let offer):
      let size = root.size(for: ProposedViewSize(offer))
      Node().paint(
        Node.Placement(node: root, origin: .zero, proposal: ProposedViewSize(offer)),
        in: CGRect(origin: .zero, size: size), with: painter)
      if painter.preferences[Presentation.self] != nil {
        Approximation.notDrawn.note("a sheet or dialog in a preview that is sized to fit")
      }
      return CGSize(
        width: size.width.roundedUpToPixel(scale: painter.scale),
        height: size.height.roundedUpToPixel(scale: painter.scale))
    }
  }
}

extension Painter {
  fileprivate func scene(size: CGSize) -> VitrineModel.Scene {
    var scene = VitrineModel.Scene(
      size: size, scale: scale, background: .clear, items: items, elements: elements)
    scene.panes = Dictionary(panes.map { ($0.id, $0) }) { first, _ in first }
    scene.sightings = sightings
    return scene
  }
}

extension View {
  /// The view as one node, as the root of a screen or a widget is.
  package func columnNode(in context: ViewContext) -> Node {
    var context = context
    context.isRoot = true
    return rootedNodes(in: context).first
      ?? VStackLayout().node(arranging: EmptyView(), in: context)
  }

  /// The view's nodes, of which at the root there is at most one.
  func rootedNodes(in context: ViewContext) -> [Node] {
    let nodes = nodes(in: context)
    return context.isRoot && nodes.count > 1
      ? [VStackLayout().node(arranging: self, in: context)] : nodes
  }
}
