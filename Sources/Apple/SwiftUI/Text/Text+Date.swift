internal import VitrineModel

extension Text {
  public struct DateStyle: Equatable, Sendable {
    fileprivate enum Kind { case time, date, relative, offset, timer }

    fileprivate let kind: Kind

    public static let time: DateStyle = DateStyle(kind: .time)
    public static let date: DateStyle = DateStyle(kind: .date)
    public static let relative: DateStyle = DateStyle(kind: .relative)
    public static let offset: DateStyle = DateStyle(kind: .offset)
    public static let timer: DateStyle = DateStyle(kind: .timer)
  }

  public init(_ date: Date, style: DateStyle) {
    let turns = style == .timer || style == .relative
    self.init(isLive: turns || style == .offset, turningPoint: turns ? date : nil) { words in
      switch style.kind {
      case .time: words.format(date, day: .omitted, time: .shortened)
      case .date: words.format(date, day: .long, time: .omitted)
      case .relative: words.distance(to: date, unitCount: 2)
      // The future is minus: the offset is how far now is from the date.
      case .offset: (date > LiveClock.now ? "-" : "+") + words.distance(to: date, unitCount: 1)
      case .timer:
        words.clock(seconds: abs(date.timeIntervalSince(LiveClock.now)), showsHours: true)
      }
    }
  }

  public init(_ dates: ClosedRange<Date>) {
    self.init(isLive: false) { $0.range(dates.lowerBound..<dates.upperBound) }
  }

  public init(_ interval: DateInterval) {
    self.init(interval.start...interval.end)
  }

  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true,
    showsHours: Bool = true
  ) {
    self.init(isLive: true) { words in
      let now = min(
        max(min(LiveClock.now, pauseTime ?? .distantFuture), timerInterval.lowerBound),
        timerInterval.upperBound)
      let end = countsDown ? timerInterval.upperBound : timerInterval.lowerBound
      return words.clock(seconds: abs(end.timeIntervalSince(now)), showsHours: showsHours)
    }
  }

  private init(isLive: Bool, turningPoint: Date? = nil, words: @escaping (DateWords) -> String) {
    let formatted = Formatted(isLive: isLive, turningPoint: turningPoint) { environment in
      var calendar = environment.calendar
      calendar.timeZone = environment.timeZone
      return words(DateWords(locale: environment.locale, calendar: calendar))
    }
    self.init(content: .formatted(formatted))
    if isLive { styling.hasMonospacedDigits = true }
  }
}

private struct DateWords {
  let locale: Locale
  let calendar: Calendar

  func format(_ date: Date, day: Date.FormatStyle.DateStyle, time: Date.FormatStyle.TimeStyle)
    -> String
  {
    date.formatted(
      Date.FormatStyle(
        date: day, time: time, locale: locale, calendar: calendar, timeZone: calendar.timeZone))
  }

  func range(_ dates: Range<Date>) -> String {
    let style = Date.IntervalFormatStyle(
      locale: locale, calendar: calendar, timeZone: calendar.timeZone)
    let isOneDay = calendar.isDate(dates.lowerBound, inSameDayAs: dates.upperBound)
    return dates.formatted(isOneDay ? style.hour().minute() : style.month().day())
  }

  func clock(seconds: TimeInterval, showsHours: Bool) -> String {
    let whole = seconds.clamped(to: 0...1e12).rounded(.down)
    let pattern: Duration.TimeFormatStyle.Pattern =
      showsHours && whole >= 3600 ? .hourMinuteSecond : .minuteSecond
    return Duration.seconds(whole).formatted(
      .time(pattern: pattern).locale(locale).grouping(.never))
  }

  /// The largest unit that is not zero and, if asked for, the one after it, as in "2 hr, 0 min".
  func distance(to date: Date, unitCount: Int) -> String {
    let units: [(component: Calendar.Component, unit: Measure)] = [
      (.year, .year), (.month, .month), (.day, .duration(.days, 86_400)),
      (.hour, .duration(.hours, 3600)),
      (.minute, .duration(.minutes, 60)), (.second, .duration(.seconds, 1)),
    ]
    let parts = calendar.dateComponents(
      Set(units.map(\.component)), from: min(date, LiveClock.now), to: max(date, LiveClock.now))
    let counted = units.map { (unit: $0.unit, count: parts.value(for: $0.component) ?? 0) }
    let shown = counted[(counted.firstIndex { $0.count != 0 } ?? counted.count - 1)...].prefix(
      unitCount)
    return shown.map {
      words(for: $0.count, of: $0.unit, isWide: shown.count == 1 && unitCount == 1)
    }
    .formatted(.list(type: .and, width: .narrow).locale(locale))
  }

  private enum Measure {
    case year, month
    case duration(Duration.UnitsFormatStyle.Unit, Int)
  }

  private func words(for count: Int, of measure: Measure, isWide: Bool) -> String {
    guard case .duration(let unit, let seconds) = measure else {
      // Foundation on Linux has no words for a number of months or years.
      if locale.language.languageCode != .english { Approximation.englishUnits.note() }
      let name =
        if case .year = measure { isWide ? "year" : "yr" } else { isWide ? "month" : "mth" }
      return "\(count) \(name)\(count == 1 ? "" : "s")"
    }
    return Duration.seconds(count * seconds)
      .formatted(.units(allowed: [unit], width: isWide ? .wide : .abbreviated).locale(locale))
  }
}
