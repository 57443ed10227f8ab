internal import VitrineModel

public struct Slider<Label: View, ValueLabel: View>: View {
  /// From 0 to 1.
  private let fraction: CGFloat
  private let slide: (CGFloat) -> Void
  private let label: Label
  private let ends: (minimum: ValueLabel, maximum: ValueLabel)
  private let callSite: CallSite? = AppCode.callSite()
  @Environment(\.self) private var environment

  /// iOS shows the label only to VoiceOver. A `step` of 0 stands for none.
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 0,
    @ViewBuilder label: () -> Label,
    @ViewBuilder minimumValueLabel: () -> ValueLabel,
    @ViewBuilder maximumValueLabel: () -> ValueLabel,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint {
    let share = (value.wrappedValue - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)
    fraction = share > 0 ? CGFloat(min(share, 1)) : 0
    ends = (minimumValueLabel(), maximumValueLabel())
    self.label = label()
    slide = { fraction in
      var distance = V(fraction) * (bounds.upperBound - bounds.lowerBound)
      if step > 0 { distance = (distance / V(step)).rounded() * V(step) }
      onEditingChanged(true)
      value.wrappedValue = min(bounds.lowerBound + distance, bounds.upperBound)
      onEditingChanged(false)
    }
  }

  public var body: some View {
    HStack {
      ends.minimum
      track.frame(height: 31)
        .responding { _ in
          .tap { slide(environment.layoutDirection == .rightToLeft ? 1 - $0.x : $0.x) }
        }
        .overhangingRow()  // The height was measured by others on iOS 26.
      ends.maximum
    }
    .opacity(environment.isEnabled ? 1 : 0.5)
    .control(
      .button, label: label, value: "\(Int((100 * fraction).rounded()))%", callSite: callSite
    )
    .standardControl()
    .systemDrawn("Slider")
  }

  private var track: some View {
    GeometryReader { proxy in
      let knob: CGFloat = 27
      let travel = max(0, proxy.size.width - knob) * fraction
      ZStack(alignment: .leading) {
        Capsule().fill(.fill).frame(height: 4)
        Capsule().fill(.tint).frame(width: travel + knob / 2, height: 4)
        Circle().fill(.white).shadow(color: .black.opacity(0.2), radius: 4, y: 2)
          .frame(width: knob, height: knob).padding(.leading, travel)
      }
      .frame(height: proxy.size.height)
    }
  }
}

extension Slider {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in },
    minimumValueLabel: ValueLabel, maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
      maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
  }
}

extension Slider where ValueLabel == EmptyView {
  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 0,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where V.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: label, minimumValueLabel: {},
      maximumValueLabel: {}, onEditingChanged: onEditingChanged)
  }

  public init<V: BinaryFloatingPoint>(
    value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride = 0,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Label == EmptyView, V.Stride: BinaryFloatingPoint {
    self.init(value: value, in: bounds, step: step, label: {}, onEditingChanged: onEditingChanged)
  }
}
