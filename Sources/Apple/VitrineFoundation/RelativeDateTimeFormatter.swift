open class RelativeDateTimeFormatter: Formatter {
  public enum DateTimeStyle: Int, Sendable { case numeric, named }
  public enum UnitsStyle: Int, Sendable { case full, spellOut, short, abbreviated }

  open var dateTimeStyle: DateTimeStyle = .numeric
  open var unitsStyle: UnitsStyle = .full
  open var formattingContext: Formatter.Context = .unknown
  open var calendar: Calendar! = .current
  open var locale: Locale! = .current

  private static let units: [Calendar.Component] = [
    .year, .month, .weekOfMonth, .day, .hour, .minute, .second,
  ]

  /// Names the largest unit that is not zero.
  open func localizedString(from dateComponents: DateComponents) -> String {
    let counts = Self.units.compactMap { unit in dateComponents.value(for: unit).map { (unit, $0) }
    }
    guard let (unit, count) = counts.first(where: { $0.1 != 0 }) ?? counts.last else { return "" }
    let data = LocaleData(locale: locale ?? .current)
    var text = data.relative(
      Double(count), unit,
      width: unitsStyle == .short ? .short : unitsStyle == .abbreviated ? .narrow : .wide,
      isNamed: dateTimeStyle == .named)
    if unitsStyle == .spellOut { text = data.spellingOut(abs(count), in: text) }
    guard formattingContext == .beginningOfSentence else { return text }
    return text.prefix(1).uppercased(with: locale) + text.dropFirst()
  }

  open func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
    localizedString(
      from: (calendar ?? .current).dateComponents(Set(Self.units), from: referenceDate, to: date))
  }

  open func localizedString(fromTimeInterval timeInterval: TimeInterval) -> String {
    let now = Date()
    return localizedString(for: now + timeInterval, relativeTo: now)
  }

  open override func string(for obj: Any?) -> String? {
    (obj as? Date).map { localizedString(for: $0, relativeTo: Date()) }
  }
}
