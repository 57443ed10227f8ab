internal import VitrineModel

public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let hourAndMinute: DatePickerComponents = Self(rawValue: 1)
  public static let date: DatePickerComponents = Self(rawValue: 2)
}

public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  private let date: Date
  private let components: Components
  private let label: Label
  private let callSite: CallSite? = AppCode.callSite()
  @Environment(\.self) private var environment

  public init(
    selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) {
    date = selection.wrappedValue
    components = displayedComponents
    self.label = label()
  }

  public init<R: RangeExpression<Date>>(
    selection: Binding<Date>, in range: R,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    let earliest =
      (range as? ClosedRange<Date>)?.lowerBound ?? (range as? PartialRangeFrom<Date>)?.lowerBound
    let latest =
      (range as? ClosedRange<Date>)?.upperBound ?? (range as? PartialRangeThrough<Date>)?.upperBound
    date = min(max(selection.wrappedValue, earliest ?? .distantPast), latest ?? .distantFuture)
    components = displayedComponents
    self.label = label()
  }

  public var body: some View {
    let kind = environment[default: _DatePickerKind.automatic]
    let row = LabeledRow(label: label) {
      ViewThatFits(in: .horizontal) {
        HStack(spacing: 4) { fields }
        VStack(alignment: .leading, spacing: 4) { fields }
      }
      .overhangingRow(by: 6)
      .layoutPriority(1)
    }
    .tappable { Approximation.notDrawn.note("a date picker's calendar") }
    .control(.button, label: label, callSite: callSite)
    .standardControl()
    .systemDrawn("DatePicker")
    if kind == .graphical || kind == .wheel {
      row.noting(.substitutedStyle, "a \(kind) date picker")
    } else {
      row
    }
  }

  @ViewBuilder private var fields: some View {
    if components.contains(.date) { field(Date.FormatStyle(date: .abbreviated)) }
    if components.contains(.hourAndMinute) { field(Date.FormatStyle(time: .shortened)) }
  }

  private func field(_ format: Date.FormatStyle) -> some View {
    Text(date, format: format).font(.body).lineLimit(1)
      .foregroundStyle(environment.isEnabled ? Color.primary : .secondary)
      .padding(.horizontal, 11).padding(.vertical, 6).frame(minHeight: 34)
      .background(.fill.tertiary, in: RoundedRectangle(cornerRadius: 7))
  }
}

extension DatePicker where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
  }

  public init<R: RangeExpression<Date>>(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: R,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) {
      Text(titleKey)
    }
  }

  @_disfavoredOverload
  public init<S: StringProtocol, R: RangeExpression<Date>>(
    _ title: S, selection: Binding<Date>, in range: R,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) {
      Text(title)
    }
  }
}
