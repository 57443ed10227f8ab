internal import VitrineModel

public struct Stepper<Label: View>: View {
  private let label: Label
  /// Nil at the end of the range.
  private let decrement: (() -> Void)?
  private let increment: (() -> Void)?
  private let editingChanged: (Bool) -> Void
  private let callSite: CallSite? = AppCode.callSite()
  @Environment(\.self) private var environment

  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.label = label()
    (decrement, increment, editingChanged) = (onDecrement, onIncrement, onEditingChanged)
  }

  public init<V: Strideable>(
    value: Binding<V>, step: V.Stride = 1, @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: label, onIncrement: { value.wrappedValue = value.wrappedValue.advanced(by: step) },
      onDecrement: { value.wrappedValue = value.wrappedValue.advanced(by: -step) },
      onEditingChanged: onEditingChanged)
  }

  public init<V: Strideable>(
    value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    @ViewBuilder label: () -> Label,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    func move(by step: V.Stride, toward end: V) -> (() -> Void)? {
      value.wrappedValue == end
        ? nil : { value.wrappedValue = value.wrappedValue.advanced(by: step).clamped(to: bounds) }
    }
    self.init(
      label: label, onIncrement: move(by: step, toward: bounds.upperBound),
      onDecrement: move(by: -step, toward: bounds.lowerBound), onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    LabeledRow(label: label) {
      HStack(spacing: 0) {
        half("minus", named: "Decrement", action: decrement)
        Color(system: .separator).frame(width: 1, height: 18)
        half("plus", named: "Increment", action: increment)
      }
      .frame(width: 94, height: 32)  // Measured by others on iOS 26.
      .background(.fill.tertiary, in: RoundedRectangle(cornerRadius: environment.hasGlass ? 16 : 8))
      .overhangingRow()
    }
    .control(.button, label: label, callSite: callSite)
    .standardControl()
    .systemDrawn("Stepper")
  }

  private func half(_ symbol: String, named name: String, action: (() -> Void)?) -> some View {
    Image(systemName: symbol).font(.system(size: 17))
      .foregroundStyle(
        Color(system: action != nil && environment.isEnabled ? .label : .tertiaryLabel)
      )
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .decorative()
      .tappable {
        guard let action else { return }
        editingChanged(true)
        action()
        editingChanged(false)
      }
      .control(.button, label: Text(verbatim: name), callSite: callSite)
  }
}

extension Stepper where Label == Text {
  public init<V: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, step: step, label: { Text(titleKey) }, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<S: StringProtocol, V: Strideable>(
    _ title: S, value: Binding<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
  }

  public init<V: Strideable>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>,
    step: V.Stride = 1, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: { Text(titleKey) },
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<S: StringProtocol, V: Strideable>(
    _ title: S, value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      value: value, in: bounds, step: step, label: { Text(title) },
      onEditingChanged: onEditingChanged)
  }

  public init(
    _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }
}
