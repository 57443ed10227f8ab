internal import VitrineModel

public struct ColorPicker<Label: View>: View {
  private let color: Color
  private let label: Label
  private let callSite: CallSite? = AppCode.callSite()

  public init(
    selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label
  ) {
    color = selection.wrappedValue
    self.label = label()
  }

  public var body: some View {
    let hues: [Color] = [.red, .purple, .blue, .cyan, .green, .yellow, .orange, .red]
    LabeledRow(label: label) {
      Circle().strokeBorder(AngularGradient(colors: hues, center: .center), lineWidth: 3)
        .overlay { Circle().fill(color).padding(5) }
        .frame(width: 28, height: 28)
        .overhangingRow()
    }
    .tappable { Approximation.notDrawn.note("a colour picker's palette") }
    .control(.button, label: label, callSite: callSite)
    .standardControl()
    .systemDrawn("ColorPicker")
  }
}

extension ColorPicker where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true
  ) {
    self.init(selection: selection) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, selection: Binding<Color>, supportsOpacity: Bool = true
  ) {
    self.init(selection: selection) { Text(title) }
  }
}
