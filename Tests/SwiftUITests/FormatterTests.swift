import Testing
import VitrineFoundation
import os

@Suite struct FormatterTests {
  private let english: Locale = Locale(identifier: "en_US")

  @Test func relativeDates() {
    let formatter = RelativeDateTimeFormatter()
    formatter.locale = english
    #expect(formatter.localizedString(fromTimeInterval: -7300) == "2 hours ago")
    formatter.unitsStyle = .short
    #expect(formatter.localizedString(from: DateComponents(month: 3)) == "in 3 mo.")
    formatter.unitsStyle = .spellOut
    #expect(formatter.localizedString(from: DateComponents(day: -2)) == "two days ago")
    (formatter.locale, formatter.dateTimeStyle) = (Locale(identifier: "de_DE"), .named)
    #expect(formatter.localizedString(from: DateComponents(day: 1)) == "morgen")
  }

  @Test func dateIntervals() {
    let formatter = DateIntervalFormatter()
    (formatter.locale, formatter.timeZone) = (english, .gmt)
    (formatter.dateStyle, formatter.timeStyle) = (.medium, .none)
    let interval = DateInterval(start: Date(timeIntervalSince1970: 0), duration: 90_000)
    #expect(formatter.string(from: interval) == "Jan 1\u{2009}–\u{2009}2, 1970")
  }

  @Test func durations() {
    let formatter = DateComponentsFormatter()
    formatter.calendar?.locale = english
    formatter.allowedUnits = [.hour, .minute, .second]
    let styles: [DateComponentsFormatter.UnitsStyle: String] = [
      .positional: "1:00:05", .abbreviated: "1h 5s", .brief: "1hr 5sec", .short: "1 hr, 5 sec",
      .full: "1 hour, 5 seconds", .spellOut: "one hour, five seconds",
    ]
    for (style, expected) in styles {
      formatter.unitsStyle = style
      #expect(formatter.string(from: 3605) == expected)
    }
    (formatter.unitsStyle, formatter.maximumUnitCount) = (.full, 1)
    #expect(formatter.string(from: 7000) == "2 hours")
    #expect(formatter.string(from: 0) == "0 seconds")
    #expect(formatter.string(from: .nan) == nil)
    (formatter.unitsStyle, formatter.maximumUnitCount) = (.positional, 0)
    formatter.zeroFormattingBehavior = .pad
    #expect(formatter.string(from: 65) == "00:01:05")
  }

  @Test func measurements() {
    let (warm, far) = (
      Measurement(value: 20, unit: UnitTemperature.celsius),
      Measurement(value: 5, unit: UnitLength.kilometers)
    )
    let formatter = MeasurementFormatter()
    formatter.locale = english
    #expect(formatter.string(from: warm) == "68°F")
    #expect(formatter.string(from: far) == "3.107 mi")
    (formatter.unitOptions, formatter.unitStyle) = (.providedUnit, .long)
    #expect(formatter.string(from: far) == "5 kilometers")
    #expect(far.formatted(.measurement(width: .wide).locale(english)) == "3.1 miles")
    #expect(warm.formatted(.measurement(width: .abbreviated, usage: .asProvided)).contains("20"))
    #expect(warm.formatted(.measurement(hidesScaleName: true).locale(english)) == "68°")
  }

  @Test func lists() {
    let formatter = ListFormatter()
    formatter.locale = english
    #expect(formatter.string(from: ["a", 2, "c"]) == "a, 2, and c")
  }

  @Test func logMessages() {
    let message: OSLogMessage =
      "\("a", privacy: .private) \(1.25, format: .fixed(precision: 3)) \(255, format: .hex)"
    #expect(message.text == "a 1.250 ff")
    #expect(filling("%{public}@ %ld%% %.1f %@", with: ["a", 5, 2.0]) == "a 5% 2.0 %@")
  }

  @Test(arguments: [1e300, -1e300, .infinity, .nan])
  func noIntervalTraps(interval: TimeInterval) {
    _ = DateComponentsFormatter().string(from: interval)
    _ = RelativeDateTimeFormatter().localizedString(fromTimeInterval: interval)
  }
}
