public struct Group<Content> {
  private let content: Content
}

extension Group: View where Content: View {
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View { content }
}
