public protocol TabViewStyle {
  var _kind: _TabViewKind { get }
}

/// Which of the system's looks a style stands for.
public enum _TabViewKind: Sendable {
  case bar
  case pages(PageTabViewStyle.IndexDisplayMode)
}

public struct DefaultTabViewStyle: TabViewStyle {
  public var _kind: _TabViewKind { .bar }

  public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
  public enum IndexDisplayMode: Sendable { case automatic, always, never }

  public let _kind: _TabViewKind

  public init(indexDisplayMode: IndexDisplayMode = .automatic) { _kind = .pages(indexDisplayMode) }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
  /// Only an iPad has room for the sidebar.
  public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }

  public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
    Self(indexDisplayMode: indexDisplayMode)
  }
}

public protocol IndexViewStyle {}

public struct PageIndexViewStyle: IndexViewStyle {
  public enum BackgroundDisplayMode: Sendable { case automatic, interactive, always, never }

  let hasBackground: Bool

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
    hasBackground = backgroundDisplayMode == .always
  }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
  public static var page: Self { Self() }

  public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

extension View {
  public func tabViewStyle<S: TabViewStyle>(_ style: S) -> some View {
    changingEnvironment { $0[default: _TabViewKind.bar] = style._kind }
  }

  public func indexViewStyle<S: IndexViewStyle>(_ style: S) -> some View {
    changingEnvironment {
      $0[default: PageIndexViewStyle()] = style as? PageIndexViewStyle ?? .page
    }
  }
}
