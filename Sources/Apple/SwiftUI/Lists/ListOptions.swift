internal import VitrineModel

/// What the modifiers around a list ask of it.
struct ListOptions {
  var kind: ListKind = .insetGrouped
  var showsBackground: Bool = true
  var minimumRowHeight: CGFloat?
  var rowSpacing: CGFloat?
  var sectionSpacing: CGFloat?
}

/// What the modifiers on a row ask of its list. Those nearest the row win.
struct RowOptions: LayoutValueKey {
  static var defaultValue: RowOptions { RowOptions() }

  var background: Primitive?
  var insets: EdgeInsets?
  var topTint: Color?
  var bottomTint: Color?
  var hiddenSeparators: VerticalEdge.Set = []
  var hiddenSectionSeparators: VerticalEdge.Set = []
  var isSelected: Bool = false
  var isDeletable: Bool = true
  var swipe: Swipe?
  var select: (@MainActor (CGPoint) -> Void)?
}

extension EnvironmentValues {
  var listOptions: ListOptions {
    get { self[default: ListOptions()] }
    set { self[default: ListOptions()] = newValue }
  }

  /// The kind of list in whose row the view is, if it is in one.
  var enclosingList: ListKind? {
    get { self[default: ListKind?.none] }
    set { self[default: ListKind?.none] = newValue }
  }

  public var defaultMinListRowHeight: CGFloat {
    get { listOptions.minimumRowHeight ?? (hasGlass ? 52 : 44) }
    set { listOptions.minimumRowHeight = newValue }
  }
}

extension VerticalEdge {
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let top: Set = Set(rawValue: 1)
    public static let bottom: Set = Set(rawValue: 2)
    public static let all: Set = [.top, .bottom]
  }
}

public struct ListSectionSpacing: Sendable {
  fileprivate let length: CGFloat?

  public static let `default`: ListSectionSpacing = Self(length: nil)
  public static let compact: ListSectionSpacing = Self(length: 12)

  public static func custom(_ spacing: CGFloat) -> ListSectionSpacing { Self(length: spacing) }
}

extension View {
  public func listRowBackground<V: View>(_ view: V?) -> some View {
    mappingNodes { node, context in
      if node.traits[RowOptions.self].background == nil {
        node.traits[RowOptions.self].background = view?.detached(from: context)
      }
      return node
    }
  }

  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    changingLayoutValue(RowOptions.self) { $0.insets = $0.insets ?? insets }
  }

  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all)
    -> some View
  {
    changingLayoutValue(RowOptions.self) {
      if visibility == .hidden { $0.hiddenSeparators.formUnion(edges) }
    }
  }

  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all)
    -> some View
  {
    changingLayoutValue(RowOptions.self) {
      if visibility == .hidden { $0.hiddenSectionSeparators.formUnion(edges) }
    }
  }

  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    changingLayoutValue(RowOptions.self) {
      if edges.contains(.top) { $0.topTint = $0.topTint ?? color }
      if edges.contains(.bottom) { $0.bottomTint = $0.bottomTint ?? color }
    }
  }

  public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }

  public func listRowSpacing(_ spacing: CGFloat?) -> some View {
    changingEnvironment { $0.listOptions.rowSpacing = spacing }
  }

  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    Primitive { context in
      let view = changingEnvironment { $0.listOptions.sectionSpacing = spacing.length }
      let isOnSection = context.environment.enclosingList != nil
      return (isOnSection ? noting(.ignored, "listSectionSpacing(_:) on one section") : view)
        .nodes(in: context)
    }
  }

  public func listSectionSpacing(_ spacing: CGFloat) -> some View {
    listSectionSpacing(.custom(spacing))
  }

  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    changingEnvironment { $0.listOptions.showsBackground = visibility != .hidden }
  }
}
