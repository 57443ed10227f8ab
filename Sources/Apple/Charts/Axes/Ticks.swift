/// The values at which an axis is marked.
struct Ticks {
  private(set) var coordinates: [Double] = []
  private var dateFormat: Date.FormatStyle = .dateTime.month(.abbreviated).day()

  /// A stride far too fine for its domain is cut short here.
  private static let limit: Int = 1000

  /// Widens the scale to round values, where the rule asks for that.
  init(_ values: AxisMarkValues, on scale: inout Scale, calendar: Calendar) {
    switch (values.rule, scale.kind) {
    case (.listed(let data), _):
      coordinates = data.filter(\.isFinite).compactMap(scale.coordinate)
      scale.include(coordinates)
      if coordinates.count > 1 {
        let gap = abs(coordinates[1] - coordinates[0])
        dateFormat = Self.format(for: Self.dateSteps.last { $0.seconds <= gap * 1.1 }?.unit)
      }
    case (_, .category):
      coordinates = scale.categories.all.compactMap(scale.coordinate)
    case (.automatic, .number) where scale.type.isLogarithmic:
      var powers = Scale(
        data: [scale.lower, scale.upper].map { .number(log10($0)) },
        options: .init(domain: DomainRule(includesZero: false)), axis: .horizontal)
      step(by: max(Self.roundStep(for: powers, intervals: 4).rounded(), 1), values, on: &powers)
      coordinates = coordinates.map { pow(10, $0) }
      scale.include(coordinates)
    case (.automatic(let count, let minimum), .number):
      step(by: max(Self.roundStep(for: scale, intervals: count ?? 4), minimum), values, on: &scale)
    case (.step(let size), .number):
      step(by: size, values, on: &scale)
    case (.automatic(let count, _), .date):
      let wanted = (scale.upper - scale.lower) / (Double(max(count ?? 4, 1)) + 0.5)
      let years = Int(min(wanted / 31_556_952, 1e6)) + 1
      let size = Self.dateSteps.first { $0.seconds >= wanted } ?? (.year, years, 0)
      step(by: size.count, size.unit, in: calendar, values, on: &scale, alignsToCount: true)
    case (.calendar(let unit, let count, let own), .date):
      step(by: count, unit, in: own ?? calendar, values, on: &scale, alignsToCount: false)
    default: break
    }
    coordinates = coordinates.filter(scale.contains)
  }

  func label(for datum: Datum) -> Text {
    switch datum {
    case .number(let number): Text(number, format: .number)
    case .date(let date): Text(date, format: dateFormat)
    case .category(let name): Text(name)
    }
  }

  /// The smallest round step that covers the domain in so many intervals.
  private static func roundStep(for scale: Scale, intervals: Int) -> Double {
    let rough = (scale.upper - scale.lower) / Double(max(intervals, 1))
    let power = pow(10, log10(rough).rounded(.down))
    let steps: [Double] = power >= 10 ? [1, 2, 2.5, 5, 10] : [1, 2, 5, 10]
    return (steps.first { $0 * power >= rough * (1 - 1e-9) } ?? 10) * power
  }

  private mutating func step(by size: Double, _ values: AxisMarkValues, on scale: inout Scale) {
    let first = (scale.lower / size + 1e-9).rounded(.down)
    let last = (scale.upper / size - 1e-9).rounded(.up)
    guard size > 0, first.isFinite, last.isFinite, last >= first else { return }
    coordinates = (0...Int(min(last - first, Double(Self.limit)))).map {
      (first + Double($0)) * size
    }
    if values.roundsLower ?? true { scale.include([first * size]) }
    if values.roundsUpper ?? true { scale.include([last * size]) }
  }

  private mutating func step(
    by count: Int, _ unit: Calendar.Component, in calendar: Calendar, _ values: AxisMarkValues,
    on scale: inout Scale, alignsToCount: Bool
  ) {
    dateFormat = Self.format(for: unit)
    let lower = Date(timeIntervalSinceReferenceDate: scale.lower)
    guard (1...Int(Int32.max)).contains(count),
      var start = calendar.dateInterval(of: unit, for: lower)?.start
    else { return }
    if alignsToCount, [.second, .minute, .hour].contains(unit) {
      let past = calendar.component(unit, from: start) % count
      start = calendar.date(byAdding: unit, value: -past, to: start) ?? start
    }
    for index in 0...Self.limit {
      guard let date = calendar.date(byAdding: unit, value: index * count, to: start) else { break }
      coordinates.append(date.timeIntervalSinceReferenceDate)
      if date.timeIntervalSinceReferenceDate >= scale.upper { break }
    }
    if values.roundsLower == true { scale.include(Array(coordinates.prefix(1))) }
    if values.roundsUpper == true { scale.include(coordinates.suffix(1)) }
  }

  private static let dateSteps: [(unit: Calendar.Component, count: Int, seconds: Double)] = {
    let units: [(Calendar.Component, Double, [Int])] = [
      (.second, 1, [1, 5, 15, 30]), (.minute, 60, [1, 5, 15, 30]), (.hour, 3600, [1, 3, 6, 12]),
      (.day, 86400, [1, 2]), (.weekOfYear, 604_800, [1, 2]), (.month, 2_629_746, [1, 3, 6]),
      (.year, 31_556_952, [1]),
    ]
    return units.flatMap { unit, seconds, counts in counts.map { (unit, $0, seconds * Double($0)) }
    }
  }()

  private static func format(for unit: Calendar.Component?) -> Date.FormatStyle {
    switch unit {
    case .second, nil: .dateTime.hour().minute().second()
    case .minute: .dateTime.hour().minute()
    case .hour: .dateTime.hour()
    case .month, .quarter: .dateTime.month(.abbreviated)
    case .year: .dateTime.year()
    default: .dateTime.month(.abbreviated).day()
    }
  }
}
