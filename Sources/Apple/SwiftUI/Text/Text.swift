package import VitrineModel

public struct Text: Equatable, Sendable {
  public enum TruncationMode: Sendable { case head, tail, middle }
  public enum Case: Sendable { case uppercase, lowercase }

  indirect enum Content: Equatable, Sendable {
    case verbatim(String)
    case localized(LocalizedStringKey)
    case joined([Text])
    case image(Image)
    case formatted(Formatted)
  }

  /// Words that depend on the locale, the time zone or the time.
  final class Formatted: Equatable, @unchecked Sendable {
    let string: (EnvironmentValues) -> String
    /// Whether it changes by the second, and so keeps room to grow in a widget.
    let isLive: Bool
    /// The moment that it counts down to, and up from afterwards.
    let turningPoint: Date?

    init(
      isLive: Bool = false, turningPoint: Date? = nil,
      _ string: @escaping (EnvironmentValues) -> String
    ) {
      self.turningPoint = turningPoint
      self.isLive = isLive
      self.string = string
    }

    static func == (left: Formatted, right: Formatted) -> Bool {
      left.string(EnvironmentValues()) == right.string(EnvironmentValues())
    }
  }

  let content: Content
  var styling: TextStyling = TextStyling()
  package var callSite: CallSite?

  init(content: Content, callSite: CallSite? = AppCode.callSite()) {
    self.content = content
    self.callSite = callSite
  }

  public init(verbatim content: String) { self.init(content: .verbatim(content)) }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ content: S) { self.init(content: .verbatim(String(content))) }

  public init(
    _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil,
    comment: StaticString? = nil
  ) {
    var key = key
    (key.source.table, key.source.bundle) = (tableName, bundle?.bundleURL)
    self.init(content: .localized(key))
  }

  @_disfavoredOverload
  public init(_ resource: LocalizedStringResource) {
    self.init(content: .localized(LocalizedStringKey(resource: resource)))
  }

  public init(_ image: Image) { self.init(content: .image(image)) }

  public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
  where F.FormatInput: Equatable, F.FormatOutput == String {
    self.init(content: .formatted(Formatted { format.adapted(to: $0).format(input) }))
  }

  public init<Subject>(_ subject: Subject, formatter: Formatter) {
    self.init(content: .verbatim(formatter.string(for: subject) ?? ""))
  }

  public static func + (lhs: Text, rhs: Text) -> Text {
    Text(content: .joined([lhs, rhs]), callSite: lhs.callSite)
  }

  public static func == (left: Text, right: Text) -> Bool {
    left.content == right.content && left.styling == right.styling
  }
}

extension FormatStyle {
  /// The style in the locale and time zone that a view has been given, if it has.
  fileprivate func adapted(to environment: EnvironmentValues) -> Self {
    guard environment.locale != .current || environment.timeZone != .current else { return self }
    guard var date = self as? Date.FormatStyle else { return locale(environment.locale) }
    if date.timeZone == .autoupdatingCurrent { date.timeZone = environment.timeZone }
    return date.locale(environment.locale) as! Self
  }
}

extension Text: View {
  public var body: some View {
    Primitive { [TextNode(self, context: $0)] }
  }
}
