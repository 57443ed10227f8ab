internal import VitrineModel

public struct Button<Label: View>: View {
  private let configuration: PrimitiveButtonStyleConfiguration
  private let callSite: CallSite? = AppCode.callSite()
  /// In a widget, only a button with an intent does anything.
  package var runsIntent: Bool = false

  public init(
    role: ButtonRole? = nil, action: @escaping @MainActor () -> Void,
    @ViewBuilder label: () -> Label
  ) {
    configuration = PrimitiveButtonStyleConfiguration(
      role: role, label: _StylePart(label().asOneLabel()), action: action)
  }

  public var body: some View {
    configuration.working.control(.button, callSite: callSite)
      .faulty(
        inWidgets: .deadLink, "a button with no intent does nothing in a widget", if: !runsIntent,
        callSite: callSite)
  }
}

extension Button where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, systemImage: String, role: ButtonRole? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}

extension Button where Label == _StylePart {
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    (self.configuration, runsIntent) = (configuration, true)
  }
}

public struct ButtonRole: Equatable, Sendable {
  private let name: String

  public static let destructive: ButtonRole = ButtonRole(name: "destructive")
  public static let cancel: ButtonRole = ButtonRole(name: "cancel")
}
