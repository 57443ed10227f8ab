@resultBuilder
@MainActor @preconcurrency
public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content {
    Nesting.stopIfEndless()
    return content
  }

  public static func buildBlock() -> EmptyView { EmptyView() }

  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  public static func buildBlock<each Content: View>(
    _ content: repeat each Content
  ) -> TupleView<(repeat each Content)> {
    var members: [any View] = []
    repeat members.append(each content)
    return TupleView(value: (repeat each content), members: members)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<TrueContent: View, FalseContent: View>(
    first: TrueContent
  ) -> _ConditionalContent<TrueContent, FalseContent> {
    .first(first)
  }

  public static func buildEither<TrueContent: View, FalseContent: View>(
    second: FalseContent
  ) -> _ConditionalContent<TrueContent, FalseContent> {
    .second(second)
  }

  public static func buildLimitedAvailability<Content: View>(_ content: Content) -> AnyView {
    AnyView(content)
  }
}

public struct TupleView<T>: View {
  public let value: T
  fileprivate let members: [any View]

  public var body: some View {
    Primitive { context in
      context.nodes(ofMembers: members.indices) { members[$0].nodes(in: $1.branch($0)) }
    }
  }
}

extension TupleView {
  public init(_ value: T) {
    self.init(
      value: value, members: Mirror(reflecting: value).children.compactMap { $0.value as? any View }
    )
  }
}

public enum _ConditionalContent<TrueContent, FalseContent> {
  case first(TrueContent)
  case second(FalseContent)
}

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
  public var body: some View {
    Primitive { context in
      switch self {
      case .first(let content): content.nodes(in: context.branch(0))
      case .second(let content): content.nodes(in: context.branch(1))
      }
    }
  }
}
