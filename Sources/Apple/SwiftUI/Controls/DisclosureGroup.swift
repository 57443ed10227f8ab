public struct DisclosureGroup<Label: View, Content: View>: View {
  private let expansion: Binding<Bool>?
  @State private var isOpen: Bool = false
  private let label: Label
  private let content: () -> Content
  @Environment(\.self) private var environment

  public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
    (expansion, self.label, self.content) = (nil, label(), content)
  }

  public init(
    isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    expansion = isExpanded
    self.label = label()
    self.content = content
  }

  private var isExpanded: Bool { expansion?.wrappedValue ?? isOpen }

  /// In a list, each of its views is a row.
  public var body: some View {
    if environment.enclosingList != nil {
      heading
      if isExpanded { content().padding(.leading, 20) }
    } else {
      VStack {
        heading.foregroundStyle(
          environment.foreground == nil ? environment.controlInk : AnyShapeStyle(.foreground)
        )
        .padding(.vertical, 4)
        if isExpanded { content() }
      }
    }
  }

  private var heading: some View {
    HStack {
      label.asOneLabel().frame(maxWidth: .infinity, alignment: .leading)
      Chevron(direction: isExpanded ? "down" : "forward").foregroundStyle(environment.controlInk)
    }
    .tappable(fillsRow: true) { (expansion ?? $isOpen).wrappedValue.toggle() }
    .control(.button, callSite: nil)
    .standardControl()
    .systemDrawn("DisclosureGroup")
  }
}

extension DisclosureGroup where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ label: S, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(label) }
  }

  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ label: S, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(label) }
  }
}
