/// What the modifiers around a scroll area ask of it.
struct ScrollOptions {
  var isEnabled: Bool = true
  var clips: Bool = true
  var startingAnchor: UnitPoint = .topLeading
  var margins: EdgeInsets = EdgeInsets()
  /// The edges that have been given a margin, even one of 0.
  var marginEdges: Edge.Set = []
  /// Whether iOS would come to rest at a page or a view.
  var snaps: Bool = false
  var requests: [ScrollRequest] = []
  /// Hears the identifiers in sight, in order, after the person has scrolled.
  var didScroll: (([AnyHashable]) -> Void)?
  /// Whether the scroll area around this view has such a listener.
  var listsTargets: Bool = false
}

extension EnvironmentValues {
  var scrollOptions: ScrollOptions {
    get { self[default: ScrollOptions()] }
    set { self[default: ScrollOptions()] = newValue }
  }
}

public enum ScrollDismissesKeyboardMode: Sendable {
  case automatic, immediately, interactively, never
}
public enum ScrollIndicatorVisibility: Sendable { case automatic, visible, hidden, never }
public enum ScrollBounceBehavior: Sendable { case automatic, always, basedOnSize }
public enum ContentMarginPlacement: Sendable { case automatic, scrollContent, scrollIndicators }

public protocol ScrollTargetBehavior {}

public struct PagingScrollTargetBehavior: ScrollTargetBehavior { public init() {} }
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior { public init() {} }

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
  public static var viewAligned: Self { Self() }
}

// These show only while a finger is on the screen.
extension View {
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View { self }
  public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
  public func scrollIndicators(
    _ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal]
  ) -> some View { self }
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical])
    -> some View
  { self }
}

extension View {
  public func scrollDisabled(_ disabled: Bool) -> some View {
    changingEnvironment { $0.scrollOptions.isEnabled = !disabled }
  }

  public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
    changingEnvironment { $0.scrollOptions.snaps = true }
  }

  public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
    changingEnvironment { $0.scrollOptions.clips = !disabled }
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    changingEnvironment { $0.scrollOptions.startingAnchor = anchor ?? .topLeading }
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    changingEnvironment { environment in
      guard placement != .scrollIndicators else { return }
      if length != nil { environment.scrollOptions.marginEdges.formUnion(edges) }
      let old = environment.scrollOptions.margins
      func margin(_ edge: Edge) -> CGFloat {
        edges.contains(Edge.Set(edge)) ? length ?? 0 : old[edge]
      }
      environment.scrollOptions.margins = EdgeInsets(
        top: margin(.top), leading: margin(.leading), bottom: margin(.bottom),
        trailing: margin(.trailing))
    }
  }

  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic)
    -> some View
  {
    contentMargins(.all, length, for: placement)
  }
}
