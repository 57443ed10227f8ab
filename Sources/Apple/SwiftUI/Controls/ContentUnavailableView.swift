public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  private let label: Label
  private let description: Description
  private let actions: Actions

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }

  public var body: some View {
    VStack(spacing: 4) {
      label.labelStyle(NoticeLabelStyle()).font(.title2.bold())
      description.font(.subheadline).foregroundStyle(Color.secondary)
      actions.font(.subheadline).padding(.top, 12)
    }
    .multilineTextAlignment(.center)
    .padding(.horizontal, 32)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .environment(\.enclosingList, nil)
    .systemDrawn("ContentUnavailableView")
  }
}

private struct NoticeLabelStyle: LabelStyle {
  @ScaledMetric(relativeTo: .largeTitle) private var iconSize: CGFloat = 48

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: 16) {
      configuration.icon.font(.system(size: iconSize)).foregroundStyle(.secondary)
      configuration.title
    }
  }
}

extension ContentUnavailableView
where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: name) }, description: { description })
  }

  public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
    self.init(label: { Label(title, image: name) }, description: { description })
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, systemImage name: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: name) }, description: { description })
  }

  public static var search: Self { search(text: "") }

  public static func search(text: String) -> Self {
    let title = text.isEmpty ? "Not Found" : "Nothing Found for “\(text)”"
    return Self(
      title, systemImage: "magnifyingglass",
      description: Text(verbatim: "Look again with fewer or other words."))
  }
}
