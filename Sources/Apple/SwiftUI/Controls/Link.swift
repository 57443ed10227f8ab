internal import VitrineModel

public struct Link<Label: View>: View {
  private let destination: URL
  private let label: Label
  private let callSite: CallSite? = AppCode.callSite()
  @Environment(\.isWidget) private var isWidget
  @Environment(\.openURL) private var openURL

  public init(destination: URL, @ViewBuilder label: () -> Label) {
    self.destination = destination
    self.label = label()
  }

  /// In a widget a link only marks an area; elsewhere it looks like a button.
  public var body: some View {
    Group {
      if isWidget {
        label.asOneLabel()
      } else {
        PrimitiveButtonStyleConfiguration(role: nil, label: _StylePart(label.asOneLabel())) {
          openURL(destination)
        }
        .working
      }
    }
    .control(.link, link: destination, callSite: callSite)
  }
}

extension Link where Label == Text {
  public init(_ titleKey: LocalizedStringKey, destination: URL) {
    self.init(destination: destination) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }
}
