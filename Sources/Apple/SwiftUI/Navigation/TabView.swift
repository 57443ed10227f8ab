internal import VitrineModel

/// Shows the selected tab, or else the first.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  @State private var ownIndex: Int = 0
  private let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  public var body: some View {
    Surface { frame, painter, context in
      let kind = context.environment[default: _TabViewKind.bar]
      let tabs = content.changingEnvironment {
        ($0.enclosingList, $0[default: _TabViewKind.bar]) = (nil, .bar)
      }
      .taggedNodes(in: context)
      guard !tabs.isEmpty else { return }
      let tabbed = TabPainting(
        tabs: tabs, selected: selectedIndex(in: tabs), select: { select($0, in: tabs) },
        frame: frame, painter: painter,
        context: context.aside(1))
      switch kind {
      case .bar: tabbed.paintWithBar()
      case .pages(let index):
        tabbed.paintAsPages(showingDots: index == .always || index == .automatic && tabs.count > 1)
      }
    }
    .systemDrawn("TabView")
  }

  private func selectedIndex(in tabs: [Node]) -> Int {
    selection.flatMap { selection in tabs.firstIndex { $0.isTagged(selection.wrappedValue) } }
      ?? min(ownIndex, tabs.count - 1)
  }

  private func select(_ index: Int, in tabs: [Node]) {
    ownIndex = index
    if let selection { tabs[index].select(in: selection) }
  }
}

extension TabView where SelectionValue == Int {
  public init(@ViewBuilder content: () -> Content) { self.init(selection: nil, content: content) }
}

struct TabItemKey: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

extension View {
  public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    layoutValue(key: TabItemKey.self, value: AnyView(label()))
  }
}

/// Tabs are views here, so that one builder serves both ways of writing them.
public struct Tab<Value: Hashable, Content: View, Label: View>: View {
  private let value: Value?
  private let content: Content
  private let label: Label
  private let role: TabRole?

  public init(
    value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    (self.value, self.role, self.content, self.label) = (value, role, content(), label())
  }

  public init(
    role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
  ) where Value == Never {
    (value, self.role, self.content, self.label) = (nil, role, content(), label())
  }

  public var body: some View {
    Surface { frame, painter, context in
      painter.paint(
        content.columnNode(in: context).view, in: frame, aligned: .center, context: context)
    }
    .ignoring("a tab's role", if: role != nil)
    .tabItem { label }
    .layoutValue(key: TagKey.self, value: value.map { AnyHashable($0) })
  }
}

public enum TabRole: Hashable, Sendable { case search }

extension Tab where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) {
      Label(titleKey, systemImage: systemImage)
    }
  }

  public init(
    _ titleKey: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) { Label(titleKey, image: image) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, role: role, content: content) { Label(title, systemImage: systemImage) }
  }
}

extension Tab where Label == SwiftUI.Label<Text, Image>, Value == Never {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(role: role, content: content) { Label(titleKey, systemImage: systemImage) }
  }

  public init(
    _ titleKey: LocalizedStringKey, image: String, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(role: role, content: content) { Label(titleKey, image: image) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(role: role, content: content) { Label(title, systemImage: systemImage) }
  }
}
