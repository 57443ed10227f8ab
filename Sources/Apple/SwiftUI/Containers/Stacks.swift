public struct HStack<Content: View>: View {
  private let layout: HStackLayout
  private let content: Content

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = HStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

public struct VStack<Content: View>: View {
  private let layout: VStackLayout
  private let content: Content

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = VStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

public struct ZStack<Content: View>: View {
  private let layout: ZStackLayout
  private let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    layout = ZStackLayout(alignment: alignment)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let sectionHeaders: PinnedScrollableViews = Self(rawValue: 1)
  public static let sectionFooters: PinnedScrollableViews = Self(rawValue: 2)
}

/// A lazy stack fills the room across it, and gives each view its ideal length.
public struct LazyVStack<Content: View>: View {
  private let stack: VStack<Content>
  private let alignment: Alignment
  private let pinned: PinnedScrollableViews

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    stack = VStack(alignment: alignment, spacing: spacing, content: content)
    self.alignment = Alignment(horizontal: alignment, vertical: .center)
    pinned = pinnedViews
  }

  public var body: some View {
    stack.frame(minWidth: 0, maxWidth: .infinity, alignment: alignment).fixedSize(
      horizontal: false, vertical: true
    )
    .lazy(.vertical, pinning: pinned)
  }
}

public struct LazyHStack<Content: View>: View {
  private let stack: HStack<Content>
  private let alignment: Alignment
  private let pinned: PinnedScrollableViews

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    stack = HStack(alignment: alignment, spacing: spacing, content: content)
    self.alignment = Alignment(horizontal: .center, vertical: alignment)
    pinned = pinnedViews
  }

  public var body: some View {
    stack.frame(minHeight: 0, maxHeight: .infinity, alignment: alignment).fixedSize(
      horizontal: true, vertical: false
    )
    .lazy(.horizontal, pinning: pinned)
  }
}
