import Foundation

/// Which cards to show over the next day, worked out ahead so that a widget needs one reload a day.
struct SmartPlan {
  struct Slot {
    let start: Date
    let cards: [LoyaltyCard]
    /// The leading card's score, in whole visits. Zero when no habit points to this hour.
    let relevance: Int
  }

  /// A new one begins on the hour, and only if something changes.
  private(set) var slots: [Slot] = []
  let end: Date

  private static let hour: TimeInterval = 3600

  init(cards: [LoyaltyCard], showing count: Int, from now: Date, in calendar: Calendar = .current) {
    let first = Self.startOfHour(for: now, in: calendar)
    end = first + 24 * Self.hour
    for start in stride(from: first, to: end, by: Self.hour) {
      let middle = Self.moment(standingFor: start, in: calendar)
      let shown = Array(Ranking.smart(cards, at: middle).prefix(count))
      let relevance = shown.first.map { Int(Ranking.score(of: $0, at: middle)) } ?? 0
      if slots.last?.cards.map(\.id) != shown.map(\.id) || slots.last?.relevance != relevance {
        slots.append(Slot(start: max(start, now), cards: shown, relevance: relevance))
      }
    }
  }

  /// A whole hour shows the cards that suit its middle.
  static func moment(standingFor date: Date, in calendar: Calendar) -> Moment {
    Moment(startOfHour(for: date, in: calendar) + hour / 2, in: calendar)
  }

  private static func startOfHour(for date: Date, in calendar: Calendar) -> Date {
    calendar.dateInterval(of: .hour, for: date)?.start ?? date
  }
}
