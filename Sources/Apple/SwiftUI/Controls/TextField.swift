public struct TextField<Label: View>: View {
  private let content: Primitive

  /// The bare field, as its style receives it.
  fileprivate init(drawing view: some View) { content = Primitive { view.nodes(in: $0) } }

  public init(
    text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal,
    @ViewBuilder label: () -> Label
  ) {
    content = field(FieldValue(text), prompt: prompt, label: label(), wraps: axis == .vertical)
  }

  public init<F: ParseableFormatStyle>(
    value: Binding<F.FormatInput>, format: F, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where F.FormatOutput == String {
    let text = format.format(value.wrappedValue)
    content = field(
      FieldValue(value, text: text) { try? format.parseStrategy.parse($0) }, prompt: prompt,
      label: label())
  }

  public init<F: ParseableFormatStyle>(
    value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where F.FormatOutput == String {
    let text = value.wrappedValue.map(format.format) ?? ""
    content = field(
      FieldValue(value, text: text) { .some(try? format.parseStrategy.parse($0)) }, prompt: prompt,
      label: label())
  }

  public init<V>(
    value: Binding<V>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) {
    let text = formatter.string(for: value.wrappedValue) ?? ""
    content = field(
      FieldValue(value, text: text, parse: formatter.value), prompt: prompt, label: label())
  }

  public var body: some View { content.systemDrawn("TextField") }
}

extension TextField where Label == Text {
  private init(
    label: Text, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void
  ) {
    var value = FieldValue(text)
    value.editingChanged = onEditingChanged
    self.init(drawing: field(value, prompt: nil, label: label).onSubmit(onCommit))
  }

  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil,
    axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal
  ) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>,
    onEditingChanged: @escaping (Bool) -> Void, onCommit: @escaping () -> Void = {}
  ) {
    self.init(
      label: Text(titleKey), text: text, onEditingChanged: onEditingChanged, onCommit: onCommit)
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(
      label: Text(title), text: text, onEditingChanged: onEditingChanged, onCommit: onCommit)
  }

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void)
  {
    self.init(label: Text(titleKey), text: text, onEditingChanged: { _ in }, onCommit: onCommit)
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, text: Binding<String>, onCommit: @escaping () -> Void)
  {
    self.init(label: Text(title), text: text, onEditingChanged: { _ in }, onCommit: onCommit)
  }

  public init<F: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol, F: ParseableFormatStyle>(
    _ title: S, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  public init<F: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol, F: ParseableFormatStyle>(
    _ title: S, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  ) where F.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  public init<V>(
    _ titleKey: LocalizedStringKey, value: Binding<V>, formatter: Formatter, prompt: Text? = nil
  ) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol, V>(
    _ title: S, value: Binding<V>, formatter: Formatter, prompt: Text? = nil
  ) {
    self.init(value: value, formatter: formatter, prompt: prompt) { Text(title) }
  }
}

public struct SecureField<Label: View>: View {
  private let content: Primitive

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    var value = FieldValue(text)
    value.isSecret = true
    content = field(value, prompt: prompt, label: label())
  }

  public var body: some View { content.systemDrawn("SecureField") }
}

extension SecureField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }
}

public struct TextEditor: View {
  private let text: Binding<String>
  @Environment(\.self) private var environment

  public init(text: Binding<String>) { self.text = text }

  public var body: some View {
    let isOpaque = environment.listOptions.showsBackground && environment.enclosingList == nil
    EditableField(value: FieldValue(text), label: EmptyView()) { text in
      ScrollView {
        text.frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, 5).padding(
          .vertical, 8)
      }
    }
    .background(isOpaque ? Color(system: .systemBackground) : .clear)
    .systemDrawn("TextEditor")
  }
}

/// A field's text or, while there is none, its prompt.
@MainActor
func field(_ value: FieldValue, prompt: Text?, label: some View, wraps: Bool = false) -> Primitive {
  let content = EditableField(value: value, label: label) { text in
    EnvironmentReader { environment in
      let alignment = environment.multilineTextAlignment.frameAlignment
      ZStack(alignment: alignment) {
        if text.string.isEmpty {
          HStack { if let prompt { prompt } else { label } }.foregroundStyle(.placeholder)
        }
        text
      }
      .changingEnvironment { if !wraps { ($0.reservedLines, $0.lineLimit) = (0, 1) } }
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 22, alignment: alignment)
    }
  }
  return ControlStyle.view(
    of: TextField<_StylePart>(drawing: content),
    standard: ControlStyle(PlainTextFieldStyle()) { $1 })
}

extension Formatter {
  fileprivate func value<Value>(of text: String) -> Value? {
    let number = (self as? NumberFormatter)?.number(from: text)
    let readings: [Any?] = [
      (self as? DateFormatter)?.date(from: text), number?.doubleValue, number?.intValue,
      number?.floatValue, number?.decimalValue, number.map { CGFloat($0.doubleValue) },
    ]
    return readings.lazy.compactMap { $0.flatMap { $0 as? Value } }.first
  }
}

extension TextAlignment {
  fileprivate var frameAlignment: Alignment {
    switch self {
    case .leading: .leading
    case .center: .center
    case .trailing: .trailing
    }
  }
}
