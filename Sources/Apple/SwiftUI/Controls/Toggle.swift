internal import VitrineModel

public struct Toggle<Label: View>: View {
  private let configuration: ToggleStyleConfiguration
  private let callSite: CallSite? = AppCode.callSite()
  /// In a widget, only a toggle with an intent does anything.
  package var runsIntent: Bool = false
  @Environment(\.placement) private var placement

  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    configuration = ToggleStyleConfiguration(label: _StylePart(label().asOneLabel()), isOn: isOn)
  }

  public var body: some View {
    ControlStyle.view(
      of: configuration,
      standard: ControlStyle(DefaultToggleStyle()) { $0.makeBody(configuration: $1) }
    )
    .tappable {
      placement.closeMenu?()
      configuration.isOn.toggle()
    }
    .control(
      .toggle, label: configuration.label, value: configuration.isOn ? "on" : "off",
      callSite: callSite
    )
    .standardControl()
    .faulty(
      inWidgets: .deadLink, "a toggle with no intent does nothing in a widget", if: !runsIntent,
      callSite: callSite)
  }
}

extension Toggle where Label == Text {
  public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }
}

extension Toggle where Label == SwiftUI.Label<Text, Image> {
  public init(_ titleKey: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, systemImage: String, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle where Label == _StylePart {
  public init(_ configuration: ToggleStyleConfiguration) {
    (self.configuration, runsIntent) = (configuration, true)
  }
}

public struct ToggleStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var isOn: Bool
}

@MainActor @preconcurrency
public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A switch, or in a widget a button.
public struct DefaultToggleStyle: ToggleStyle {
  @Environment(\.isWidget) private var isWidget

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if isWidget {
      ButtonToggleStyle().makeBody(configuration: configuration)
    } else {
      Switch(configuration: configuration)
    }
  }
}

public struct SwitchToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Switch(configuration: configuration)
  }
}

public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.foregroundStyle(.tint).padding(.horizontal, 12).padding(.vertical, 7)
      .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: .capsule)
  }
}

private struct Switch: View {
  let configuration: ToggleStyleConfiguration
  @Environment(\.self) private var environment

  var body: some View {
    let isWide = environment.hasGlass
    let track: any ShapeStyle =
      configuration.isOn
      ? environment.styles.tint ?? Color.green : Color(system: .secondarySystemFill)
    HStack {
      if !environment[default: LabelVisibility()].isHidden {
        configuration.label.frame(maxWidth: .infinity, alignment: .leading)
      }
      Capsule().fill(AnyShapeStyle(track))
        .frame(width: isWide ? 66 : 51, height: isWide ? 30 : 31)
        .overlay(alignment: configuration.isOn ? .trailing : .leading) {
          Capsule().fill(.white).frame(width: isWide ? 39 : 27).padding(2)
        }
        .opacity(environment.isEnabled ? 1 : 0.5)
        .overhangingRow()
    }
  }
}

extension View {
  public func toggleStyle<S: ToggleStyle>(_ style: S) -> some View {
    ControlStyle(style) { $0.makeBody(configuration: $1) }.applied(to: self)
  }
}

extension ToggleStyle where Self == DefaultToggleStyle {
  public static var automatic: Self { Self() }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  public static var button: Self { Self() }
}
