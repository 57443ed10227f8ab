@MainActor @preconcurrency
public protocol ToolbarContent {
  associatedtype Body: ToolbarContent

  @ToolbarContentBuilder var body: Body { get }
}

public protocol CustomizableToolbarContent: ToolbarContent {}

extension Never: ToolbarContent {}

/// A view and where in the bars it goes.
struct BarItem {
  let placement: ToolbarItemPlacement
  let view: Primitive
  /// The same, for a menu to style.
  let inMenu: AnyView
}

/// What all toolbar content comes down to, as views do to a `Primitive`.
public struct _ToolbarItems: ToolbarContent {
  fileprivate let make: @MainActor (ViewContext) -> [BarItem]

  public var body: Never { fatalError("toolbar items have no body") }
}

extension _ToolbarItems {
  fileprivate init(_ content: some View, at placement: ToolbarItemPlacement) {
    self.init {
      [
        BarItem(
          placement: placement, view: content.styledForBar(at: placement).detached(from: $0),
          inMenu: AnyView(content))
      ]
    }
  }
}

extension View {
  func styledForBar(at placement: ToolbarItemPlacement) -> some View {
    imageScale(.large).lineLimit(1).limitedToBarSizes()
      .changingEnvironment {
        if placement.isBold { $0.font = .body.weight(.semibold) }
        if $0.hasGlass { $0.styles.tint = $0.styles.tint ?? Color.primary }
      }
      .labelStyle(.iconOnly)
      .changingEnvironment { $0.outsideBar = Shared($0) }
  }
}

extension ToolbarContent {
  fileprivate func items(in context: ViewContext) -> [BarItem] {
    if let items = self as? _ToolbarItems { return items.make(context) }
    var content = self
    DynamicProperties.connect(&content, in: context)
    return content.body.items(in: context.branch(0))
  }
}

@resultBuilder
@MainActor @preconcurrency
public struct ToolbarContentBuilder {
  public static func buildBlock(_ content: Never) -> Never {}

  public static func buildBlock<each Content: ToolbarContent>(_ content: repeat each Content)
    -> _ToolbarItems
  {
    var members: [any ToolbarContent] = []
    repeat members.append(each content)
    return _ToolbarItems { [members] context in
      members.indices.flatMap { members[$0].items(in: context.branch($0)) }
    }
  }

  public static func buildIf(_ content: _ToolbarItems?) -> _ToolbarItems {
    content ?? _ToolbarItems { _ in [] }
  }
  public static func buildEither(first: _ToolbarItems) -> _ToolbarItems { first }
  public static func buildEither(second: _ToolbarItems) -> _ToolbarItems { second }
  public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems { content }
}

public struct ToolbarItem<ID, Content: View>: ToolbarContent {
  public let body: _ToolbarItems
}

extension ToolbarItem where ID == Void {
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    body = _ToolbarItems(content().asOneLabel(), at: placement)
  }
}

extension ToolbarItem: CustomizableToolbarContent where ID == String {
  public init(
    id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content
  ) {
    body = _ToolbarItems(content().asOneLabel(), at: placement)
  }
}

public struct ToolbarItemGroup<Content: View>: ToolbarContent {
  public let body: _ToolbarItems

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    body = _ToolbarItems(content(), at: placement)
  }
}

public struct ToolbarItemPlacement: Sendable {
  enum Slot { case leading, principal, trailing, overflow, bottom, keyboard }

  let slot: Slot
  var isBold: Bool = false

  public static let automatic: Self = Self(slot: .trailing)
  public static let principal: Self = Self(slot: .principal)
  public static let navigation: Self = Self(slot: .leading)
  public static let primaryAction: Self = Self(slot: .trailing)
  public static let secondaryAction: Self = Self(slot: .overflow)
  public static let confirmationAction: Self = Self(slot: .trailing, isBold: true)
  public static let cancellationAction: Self = Self(slot: .leading)
  public static let destructiveAction: Self = Self(slot: .trailing)
  public static let topBarLeading: Self = Self(slot: .leading)
  public static let topBarTrailing: Self = Self(slot: .trailing)
  public static let navigationBarLeading: Self = Self(slot: .leading)
  public static let navigationBarTrailing: Self = Self(slot: .trailing)
  public static let bottomBar: Self = Self(slot: .bottom)
  public static let status: Self = Self(slot: .bottom)
  public static let keyboard: Self = Self(slot: .keyboard)
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
  public func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content)
    -> some View
  {
    let content = content()
    return describingPage { $0.items = content.items(in: $1) }
  }

  @_disfavoredOverload
  public func toolbar<Content: View>(@ViewBuilder content: () -> Content) -> some View {
    let group = ToolbarItemGroup(content: content)
    return describingPage { $0.items = group.items(in: $1) }
  }
}
