import Foundation

/// Dates as a clock on the wall shows them in one time zone.
struct WallClock {
  private var calendar: Calendar = Calendar(identifier: .gregorian)

  init(zone: TimeZone) {
    calendar.timeZone = zone
  }

  /// As in "09:41:00".
  func time(_ date: Date) -> String {
    let parts = calendar.dateComponents([.hour, .minute, .second], from: date)
    return [parts.hour, parts.minute, parts.second].map(Self.twoDigits).joined(separator: ":")
  }

  /// As in "2026-03-03 (UTC+09:00)". It changes at midnight, and when the clocks do.
  func day(_ date: Date) -> String {
    let parts = calendar.dateComponents([.year, .month, .day], from: date)
    let minutes = calendar.timeZone.secondsFromGMT(for: date) / 60
    let offset =
      minutes == 0
      ? ""
      : "\(minutes < 0 ? "-" : "+")\(Self.twoDigits(abs(minutes) / 60)):\(Self.twoDigits(abs(minutes) % 60))"
    return
      "\(parts.year ?? 0)-\(Self.twoDigits(parts.month))-\(Self.twoDigits(parts.day)) (UTC\(offset))"
  }

  /// As in "03-03 09:41", with the seconds if there are any.
  func dayAndTime(_ date: Date) -> String {
    let time = time(date)
    return
      "\(day(date).dropFirst(5).prefix(5)) \(time.hasSuffix(":00") ? String(time.dropLast(3)) : time)"
  }

  /// With its day, if that is another.
  func moment(_ date: Date, seenAt now: Date) -> String {
    day(date) == day(now) ? time(date) : "\(day(date).prefix { $0 != " " }) \(time(date))"
  }

  /// Round hours or days within the range, about eight of them.
  func landmarks(in dates: Range<Date>) -> [Date] {
    let eighth = dates.upperBound.timeIntervalSince(dates.lowerBound) / 8
    let minutes = [1, 5, 15, 30, 60, 180, 360, 720].first { Double($0) * 60 >= eighth }
    let midnight = calendar.startOfDay(for: dates.lowerBound)
    let marks = sequence(first: 0) { $0 + 1 }.lazy.compactMap { step -> Date? in
      guard let minutes else {
        return calendar.date(
          byAdding: .day, value: step * Int((eighth / 86_400).rounded(.up)), to: midnight)
      }
      let (days, minute) = (step * minutes).quotientAndRemainder(dividingBy: 1440)
      return calendar.date(byAdding: .day, value: days, to: midnight).flatMap {
        calendar.date(bySettingHour: minute / 60, minute: minute % 60, second: 0, of: $0)
      }
    }
    return Array(marks.prefix { $0 < dates.upperBound }.filter(dates.contains))
  }

  private static func twoDigits(_ number: Int?) -> String {
    (number ?? 0) < 10 ? "0\(number ?? 0)" : "\(number ?? 0)"
  }
}
