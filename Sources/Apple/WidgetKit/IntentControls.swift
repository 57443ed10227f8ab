import AppIntents
internal import VitrineModel

extension AppIntent {
  /// Leaves the running to the host, which reloads the widget afterwards.
  fileprivate func request() {
    AppRequest.perform(intentName: "\(Self.self)") { _ = try await perform() }.send()
  }
}

extension SetValueIntent {
  fileprivate func request(settingValueTo isOn: Bool) {
    var intent = self
    if let value = isOn as? ValueType { intent.value = value }
    intent.request()
  }
}

extension Button {
  public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    self.init(role: role, action: { intent.request() }, label: label)
    runsIntent = true
  }
}

extension Button where Label == Text {
  public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, intent: some AppIntent) {
    self.init(role: role, intent: intent) { Text(title) }
  }
}

extension Button where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil,
    intent: some AppIntent
  ) {
    self.init(role: role, intent: intent) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil,
    intent: some AppIntent
  ) {
    self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
  }
}

extension Toggle {
  public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
    let binding = Binding {
      isOn
    } set: { isOn in
      if let setter = intent as? any SetValueIntent {
        setter.request(settingValueTo: isOn)
      } else {
        intent.request()
      }
    }
    self.init(isOn: binding, label: label)
    runsIntent = true
  }
}

extension Toggle where Label == Text {
  public init(_ titleKey: LocalizedStringKey, isOn: Bool, intent: some AppIntent) {
    self.init(isOn: isOn, intent: intent) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isOn: Bool, intent: some AppIntent) {
    self.init(isOn: isOn, intent: intent) { Text(title) }
  }
}

// Siri shows these views, and a widget does not.
extension IntentResult {
  public static func result(dialog: IntentDialog? = nil, view: some View) -> Self
  where Self == IntentResultContainer<Never> { Self() }

  public static func result<Value>(value: Value, dialog: IntentDialog? = nil, view: some View)
    -> Self
  where Self == IntentResultContainer<Value> { Self() }

  public static func result(dialog: IntentDialog? = nil, @ViewBuilder content: () -> some View)
    -> Self
  where Self == IntentResultContainer<Never> { Self() }
}
