@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>

  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

public struct _ViewModifier_Content<Modifier: ViewModifier>: View {
  fileprivate let content: AnyView

  public var body: some View { content }
}

extension ViewModifier {
  public func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

public struct EmptyModifier: ViewModifier, Sendable {
  public static let identity: EmptyModifier = EmptyModifier()

  public init() {}

  public func body(content: Content) -> some View { content }
}

public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public var body: AnyView {
    AnyView(
      Primitive { context in
        context.evaluate(modifier) {
          $0.body(content: _ViewModifier_Content(content: AnyView(content)))
        }
      })
  }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  public func body(content view: _ViewModifier_Content<Self>) -> AnyView {
    AnyView(view.modifier(content).modifier(modifier))
  }
}

extension View {
  public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }

  public func id<ID: Hashable>(_ id: ID) -> some View {
    Primitive { $0.locatable(nodes(in: $0.branch(id.hashValue)), as: id) }
  }
}

extension View where Self: Equatable {
  public func equatable() -> some View { self }
}
