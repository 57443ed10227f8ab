internal import VitrineModel

/// What the views on one page of a navigation stack ask of its bars. Inner and earlier ones win.
struct Page: PreferenceKey {
  /// Makes the view for a value in the path, if the value is of its type.
  typealias Destination = @MainActor (AnyHashable) -> Primitive?

  struct Pushed {
    let view: Primitive
    /// Nil for the root.
    let pop: (@MainActor () -> Void)?
  }

  var title: Text?
  var displayMode: NavigationBarItem.TitleDisplayMode?
  var hidesBackButton: Bool?
  var items: [BarItem] = []
  var searchField: SearchField?
  var destinations: [Destination] = []
  /// A page that a binding has pushed over this one.
  var pushed: Pushed?

  static var defaultValue: Page { Page() }

  static func reduce(value: inout Page, nextValue: () -> Page) {
    let next = nextValue()
    value.title = value.title ?? next.title
    value.displayMode = value.displayMode ?? next.displayMode
    value.hidesBackButton = value.hidesBackButton ?? next.hidesBackButton
    value.items += next.items
    value.searchField = value.searchField ?? next.searchField
    value.destinations += next.destinations
    value.pushed = value.pushed ?? next.pushed
  }
}

extension View {
  func pushing(_ destination: (some View)?, while isActive: Binding<Bool>) -> Primitive {
    describingPage { page, context in
      page.pushed = destination.map {
        Page.Pushed(view: $0.detached(from: context)) { isActive.wrappedValue = false }
      }
    }
  }

  /// Adds to what the view's page asks for.
  func describingPage(_ describe: @escaping @MainActor (inout Page, ViewContext) -> Void)
    -> Primitive
  {
    painting { painting in
      painting.paintContent()
      var page = Page()
      describe(&page, painting.context)
      Page.reduce(value: &painting.painter.preferences[Page.self]) { page }
    }
  }
}

public struct NavigationBarItem: Sendable {
  public enum TitleDisplayMode: Sendable { case automatic, inline, large }
}

public enum ToolbarTitleDisplayMode: Sendable { case automatic, inline, inlineLarge, large }

extension View {
  public func navigationTitle(_ title: Text) -> some View {
    describingPage { page, _ in page.title = title }
  }
  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View {
    navigationTitle(Text(titleKey))
  }
  public func navigationTitle(_ title: Binding<String>) -> some View {
    navigationTitle(title.wrappedValue)
  }

  @_disfavoredOverload
  public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    navigationTitle(Text(title))
  }

  @_disfavoredOverload
  public func navigationTitle(_ titleResource: LocalizedStringResource) -> some View {
    navigationTitle(Text(titleResource))
  }

  public func navigationBarTitle(
    _ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(
    _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(titleKey), displayMode: displayMode)
  }

  @_disfavoredOverload
  public func navigationBarTitle<S: StringProtocol>(
    _ title: S, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode)
    -> some View
  {
    describingPage { page, _ in page.displayMode = displayMode == .automatic ? nil : displayMode }
  }

  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    describingPage { page, _ in
      if mode == .inlineLarge { Approximation.substitutedStyle.note("an inlineLarge title") }
      if mode != .automatic { page.displayMode = mode == .inline ? .inline : .large }
    }
  }

  public func navigationBarHidden(_ hidden: Bool) -> some View {
    toolbar(hidden ? .hidden : .automatic, for: .navigationBar)
  }

  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    describingPage { page, _ in page.hidesBackButton = hidesBackButton }
  }

  public func navigationBarItems<L: View, T: View>(
    leading: L = EmptyView(), trailing: T = EmptyView()
  ) -> some View {
    toolbar {
      ToolbarItem(placement: .topBarLeading) { leading }
      ToolbarItem(placement: .topBarTrailing) { trailing }
    }
  }

  public func navigationDestination<D: Hashable, C: View>(
    for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View {
    describingPage { page, context in
      page.destinations.append { value in
        (value.base as? D).map { destination($0).id($0).detached(from: context) }
      }
    }
  }

  public func navigationDestination<V: View>(
    isPresented: Binding<Bool>, @ViewBuilder destination: () -> V
  ) -> some View {
    pushing(isPresented.wrappedValue ? destination() : nil, while: isPresented)
  }

  public func navigationDestination<D: Hashable, C: View>(
    item: Binding<D?>, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View {
    pushing(item.wrappedValue.map { destination($0).id($0) }, while: item.isSet())
  }
}
