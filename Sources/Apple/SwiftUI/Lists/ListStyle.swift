public protocol ListStyle {
  var _kind: _ListKind { get }
}

/// Which of the system's looks a list style stands for.
public enum _ListKind: Sendable { case insetGrouped, grouped, plain, inset, sidebar }

typealias ListKind = _ListKind

extension ListKind {
  var isGrouped: Bool { self != .plain && self != .inset }
  var hasCards: Bool { self == .insetGrouped || self == .sidebar }
}

extension View {
  public func listStyle<S: ListStyle>(_ style: S) -> some View {
    changingEnvironment { $0.listOptions.kind = style._kind }
  }
}

public struct DefaultListStyle: ListStyle {
  public var _kind: _ListKind { .insetGrouped }

  public init() {}
}

extension ListStyle where Self == DefaultListStyle {
  public static var automatic: Self { Self() }
}

public struct InsetGroupedListStyle: ListStyle {
  public var _kind: _ListKind { .insetGrouped }

  public init() {}
}

extension ListStyle where Self == InsetGroupedListStyle {
  public static var insetGrouped: Self { Self() }
}

public struct GroupedListStyle: ListStyle {
  public var _kind: _ListKind { .grouped }

  public init() {}
}

extension ListStyle where Self == GroupedListStyle {
  public static var grouped: Self { Self() }
}

public struct PlainListStyle: ListStyle {
  public var _kind: _ListKind { .plain }

  public init() {}
}

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
}

public struct InsetListStyle: ListStyle {
  public var _kind: _ListKind { .inset }

  public init() {}
}

extension ListStyle where Self == InsetListStyle {
  public static var inset: Self { Self() }
}

public struct SidebarListStyle: ListStyle {
  public var _kind: _ListKind { .sidebar }

  public init() {}
}

extension ListStyle where Self == SidebarListStyle {
  public static var sidebar: Self { Self() }
}
