internal import VitrineModel

/// Paints a stack's pages in turn. Each replaces the last, which had to be painted to learn where
/// it leads.
@MainActor
struct PagePainting {
  /// The room that a page's bars took when it was last painted.
  private struct Room: Equatable {
    var top: CGFloat = 0
    var bottom: CGFloat = 0
    var hasLargeTitle: Bool = false
  }

  private let frame: CGRect
  private let painter: Painter
  private let context: ViewContext
  private let start: Painter.Mark
  /// How many pages there were when the stack was last painted.
  private let knownDepth: StateStore.Cell<Int>
  private var pages: [Page] = []

  init(frame: CGRect, painter: Painter, context: ViewContext) {
    (self.frame, self.painter, self.context) = (frame, painter, context)
    start = painter.mark
    knownDepth = context.store.cell(for: context.identity) { 1 }
  }

  func destination(for value: AnyHashable) -> Primitive? {
    let view = pages.flatMap(\.destinations).lazy.compactMap { $0(value) }.first
    if view == nil { Approximation.notDrawn.note("the page for a path's \(type(of: value.base))") }
    return view
  }

  mutating func push(_ pushed: Page.Pushed, appendingTo path: @escaping (AnyHashable) -> Void)
    -> Page
  {
    painter.discard(since: start)
    let room = context.store.cell(for: context.branch(pages.count).identity) { Room() }
    let context = context.branch(pages.count).changingEnvironment {
      $0.placement = PagePlacement(
        followsLargeTitle: room.value.hasLargeTitle, dismiss: pushed.pop ?? $0.placement.dismiss,
        pushValue: path)
    }
    var values = PreferenceValues()
    let isCovered = painter.isOutOfSight || pages.count + 1 < knownDepth.value
    painter.capturing(\.isOutOfSight, startingFrom: isCovered) {
      values = paintContent(pushed.view, in: room.value, context: context.branch(0))
    }
    var page = values[Page.self]
    page.displayMode = page.displayMode ?? pages.last?.displayMode
    if pages.isEmpty { page.searchField = page.searchField ?? context.environment.searchField }
    if let pop = pushed.pop { painter.responders.append(Responder(frame: frame, kind: .back(pop))) }

    // The bars depend on the content, so if they have changed it is laid out once more.
    let needed = paintBars(of: page, values: values, context: context.branch(1))
    if needed != room.value { painter.corrections.append { room.value = needed } }
    pages.append(page)
    return page
  }

  /// Only the last page has appeared, which the others learn if they are painted once more.
  func finish() {
    if pages.count != knownDepth.value {
      painter.corrections.append { knownDepth.value = pages.count }
    }
  }

  private func paintContent(_ view: Primitive, in room: Room, context: ViewContext)
    -> PreferenceValues
  {
    let screen = painter.bleeding(frame)
    let free = CGRect(
      x: frame.minX, y: frame.minY + room.top, width: frame.width,
      height: max(0, frame.height - room.top - room.bottom))
    painter.paint(Color(system: .systemBackground), in: screen, aligned: .center, context: context)
    var result = PreferenceValues()
    painter.inspectingPreferences {
      painter.paintRoot(view, in: free, of: screen, context: context)
    } _: { values in
      result = values
      (values[Page.self], values[ScrollReport.self]) = (Page(), [])
    }
    return result
  }

  private func paintBars(of page: Page, values: PreferenceValues, context: ViewContext) -> Room {
    var room = Room()
    let appearance = values[BarAppearances.self]
    let bottomItems = page.items.filter { $0.placement.slot == .bottom }
    if !bottomItems.isEmpty, appearance[.bottomBar].visibility != .hidden {
      let isCovering = painter.hasElements(from: start.elements, below: frame.maxY - 49)
      let bar = BottomBar(items: bottomItems, margin: frame.systemMargin)
        .barBackground(appearance[.bottomBar], edge: .bottom, isCovering: isCovering)
      painter.paint(bar, in: frame, aligned: .bottom, context: context.branch(1))
      room.bottom = 49
    }
    var bar = NavigationBar(
      page: page, previous: pages.last, margin: frame.systemMargin,
      isShort: context.environment.verticalSizeClass == .compact)
    guard appearance[.navigationBar].visibility != .hidden, !bar.isEmpty else { return room }
    room.top = bar.layeredNode(in: context.branch(0)).height(atWidth: frame.width)
    room.hasLargeTitle = bar.hasLargeTitle || page.searchField != nil

    // The content keeps its room while the large title scrolls away with it.
    let scrolled =
      values[ScrollReport.self].first { $0.axes.contains(.vertical) }?.geometry.contentOffset.y ?? 0
    bar.isCollapsed = scrolled > 0
    if bar.isCollapsed, page.searchField?.placement.scrollsAway == true {
      Approximation.ignored.note("the scrolling away of a search field")
    }
    let node = bar.barBackground(
      appearance[.navigationBar], edge: .top, isCovering: bar.isCollapsed
    )
    .layeredNode(in: context.branch(0))
    let elements = painter.capturing(\.elements, startingFrom: []) {
      node.paint(at: frame.origin, width: frame.width, with: painter)
    }
    painter.elements.insert(contentsOf: elements, at: start.elements)
    return room
  }
}

/// Where a view's page is. It is set as the page is shown, not where the page was written.
struct PagePlacement {
  var followsLargeTitle: Bool = false
  var barColorScheme: ColorScheme?
  /// Nil on a screen that nothing has presented or pushed.
  var dismiss: (@MainActor () -> Void)?
  var pushValue: ((AnyHashable) -> Void)?
  /// Set in a menu or a dialog.
  var closeMenu: (@MainActor () -> Void)?
}

extension EnvironmentValues {
  var placement: PagePlacement {
    get { self[default: PagePlacement()] }
    set { self[default: PagePlacement()] = newValue }
  }

  public var isPresented: Bool { placement.dismiss != nil }
}
