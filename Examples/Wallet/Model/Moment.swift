import Foundation

/// A time, with its place in the week where it happened. Habits follow the local clock, so travel
/// and summer time leave them where they are.
struct Moment: Hashable, Codable, Sendable {
  let date: Date
  let weekday: Int
  let isWeekend: Bool
  /// Since midnight: 18.5 is half past six in the evening.
  let hour: Double

  init(_ date: Date, in calendar: Calendar = .current) {
    let parts = calendar.dateComponents([.weekday, .hour, .minute], from: date)
    self.date = date
    weekday = parts.weekday ?? 1
    isWeekend = calendar.isDateInWeekend(date)
    hour = Double(parts.hour ?? 0) + Double(parts.minute ?? 0) / 60
  }
}
