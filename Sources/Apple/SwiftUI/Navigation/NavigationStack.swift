internal import VitrineModel

/// Shows the last page that its path leads to.
public struct NavigationStack<Data, Root: View>: View {
  private let root: Root
  /// Nil if the stack keeps its own.
  private let givenPath: Binding<[AnyHashable]>?
  @State private var ownPath: [AnyHashable] = []

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    givenPath = nil
  }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root)
  where Data == NavigationPath {
    self.root = root()
    givenPath = path.values
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where
    Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection,
    Data.Element: Hashable
  {
    self.root = root()
    givenPath = Binding {
      path.wrappedValue.map { AnyHashable($0) }
    } set: {
      path.wrappedValue = Data($0.compactMap { $0.base as? Data.Element })
    }
  }

  public var body: some View {
    Surface { frame, painter, context in
      let path = givenPath ?? $ownPath
      var pages = PagePainting(frame: frame, painter: painter, context: context)
      var remaining = Array(path.wrappedValue.enumerated())[...]
      var next: Page.Pushed? = Page.Pushed(view: Primitive { root.nodes(in: $0) }, pop: nil)
      while let current = next {
        next = pages.push(current) { path.wrappedValue.append($0) }.pushed
        guard next == nil, let (depth, value) = remaining.popFirst() else { continue }
        next = pages.destination(for: value).map { view in
          Page.Pushed(view: view) { path.wrappedValue = Array(path.wrappedValue.prefix(depth)) }
        }
      }
      pages.finish()
    }
    .systemDrawn("NavigationStack")
  }
}

public struct NavigationPath: Equatable {
  fileprivate var values: [AnyHashable] = []

  public init() {}

  public init<S: Sequence>(_ elements: S) where S.Element: Hashable {
    values = elements.map { AnyHashable($0) }
  }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  public mutating func append<V: Hashable>(_ value: V) { values.append(value) }
  public mutating func removeLast(_ k: Int = 1) { values.removeLast(k) }
}

public struct NavigationView<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// Views after the first are columns that a phone does not show.
  public var body: some View {
    NavigationStack { Primitive { Array(content.nodes(in: $0.aside(0)).prefix(1)) } }
      .notingColumns(of: "NavigationView")
  }
}

public protocol NavigationViewStyle {}

public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  public static var automatic: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var stack: Self { Self() }
}

extension View {
  public func navigationViewStyle<S: NavigationViewStyle>(_ style: S) -> some View { self }

  func notingColumns(of name: String) -> Primitive {
    Primitive { context in
      if context.environment.horizontalSizeClass == .regular {
        Approximation.singleColumn.note(name)
      }
      return nodes(in: context)
    }
  }
}

public struct PresentationMode {
  fileprivate let action: DismissAction

  public var isPresented: Bool { action.action != nil }

  @MainActor @preconcurrency public mutating func dismiss() { action() }
}

extension EnvironmentValues {
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(action: dismiss))
  }
}
