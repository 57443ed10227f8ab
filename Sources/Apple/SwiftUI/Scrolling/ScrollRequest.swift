/// The app's wish to see the view that has some identifier, or else to be at some offset.
struct ScrollRequest {
  let id: AnyHashable?
  /// Nil moves as little as will show the view.
  let anchor: UnitPoint?
  var offset: CGPoint?

  func move(toShow target: CGRect, in window: CGRect, _ environment: EnvironmentValues) -> CGSize {
    guard var anchor else {
      return CGSize(
        width: min(target.minX - window.minX, max(0, target.maxX - window.maxX)),
        height: min(target.minY - window.minY, max(0, target.maxY - window.maxY)))
    }
    if environment.layoutDirection == .rightToLeft { anchor.x = 1 - anchor.x }
    let (from, to) = (anchor.location(in: target), anchor.location(in: window))
    return CGSize(width: from.x - to.x, height: from.y - to.y)
  }
}

/// Where a view with an identifier is, for the scroll area around it.
struct ScrollTarget: PreferenceKey {
  let id: AnyHashable
  let frame: CGRect
  /// Set if this is the view that is wanted.
  let request: ScrollRequest?

  static var defaultValue: [ScrollTarget] { [] }

  static func reduce(value: inout [ScrollTarget], nextValue: () -> [ScrollTarget]) {
    value += nextValue()
  }
}

extension ViewContext {
  /// The nodes of a view with this identifier, which say where they are if anything is asking.
  @MainActor
  func locatable(_ nodes: [Node], as id: some Hashable) -> [Node] {
    guard environment.locatesViews else { return nodes }
    let options = environment.scrollOptions
    let request = options.requests.first { $0.id == AnyHashable(id) }
    guard request != nil || options.listsTargets else { return nodes }
    return nodes.flatMap { node in
      node.view.painting { painting in
        painting.painter.preferences[ScrollTarget.self].append(
          ScrollTarget(id: id, frame: painting.frame, request: request))
        painting.paintContent()
      }
      .nodes(in: aside(0))
    }
  }
}

public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content
  @State private var request: ScrollRequest?

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
    self.content = content
  }

  public var body: some View {
    content(ScrollViewProxy(request: $request)).scrolling(to: request) { [asked = request] in
      if request?.id == asked?.id { request = nil }
    }
  }
}

public struct ScrollViewProxy {
  fileprivate let request: Binding<ScrollRequest?>

  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
    request.wrappedValue = ScrollRequest(id: id, anchor: anchor)
  }
}

extension View {
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View
  {
    following(id) { id in
      id.map { ScrollRequest(id: $0, anchor: anchor ?? .topLeading) }
    } reached: { visible in
      let ids = visible.compactMap { $0.base as? ID }
      return (anchor.map { max($0.x, $0.y) == 1 } == true ? ids.last : ids.first) ?? id.wrappedValue
    }
  }

  /// Makes a request whenever the app changes `position`, and sets it from the views that are visible
  /// whenever the person scrolls.
  func following<Position: Equatable>(
    _ position: Binding<Position>, request: @escaping (Position) -> ScrollRequest?,
    reached: @escaping ([AnyHashable]) -> Position
  ) -> Primitive {
    Primitive { context in
      // As on iOS, the view stays in place when a change of text size moves everything.
      let current = position.wrappedValue
      let wanted = (position: Position?.some(current), size: context.environment.dynamicTypeSize)
      let shown = context.store.cell(for: context.aside(0).identity) {
        (position: Position?.none, size: wanted.size)
      }
      return changingEnvironment {
        $0.locatesViews = true
        $0.scrollOptions.didScroll = { visible in
          position.wrappedValue = reached(visible)
          shown.value.position = .some(position.wrappedValue)
        }
      }
      .scrolling(to: wanted == shown.value ? nil : request(current)) { shown.value = wanted }
      .nodes(in: context.branch(0))
    }
  }

  /// `finish` runs once the scroll areas in the view, or the one around it, have had their chance.
  fileprivate func scrolling(to request: ScrollRequest?, finish: @escaping () -> Void) -> Primitive
  {
    changingEnvironment {
      guard let request else { return }
      $0.locatesViews = true
      $0.scrollOptions.requests.append(request)
    }
    .watching { if request != nil { $0.painter.actions.append(finish) } }
  }
}
