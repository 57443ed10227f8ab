import Foundation
import TestSupport

/// A simulated person with eight cards, each used by a habit that is drawn at random.
struct Shopper {
  private struct Habit {
    /// Counted from Monday.
    let days: [Int]
    let hour: Double
    /// The most by which a visit is early or late, in hours.
    let slack: Double
    /// Of a visit on one of those days.
    let chance: Double

    init(using random: inout SeededGenerator) {
      let patterns = [Array(0...4), [5, 6], Array(0...6), [Int.random(in: 0...6, using: &random)]]
      days = patterns[Int.random(in: patterns.indices, using: &random)]
      hour = .random(in: 8...20, using: &random)
      slack = .random(in: 0.5...3, using: &random)
      chance = .random(in: 0.1...0.8, using: &random)
    }
  }

  static let cards: [LoyaltyCard] = (0..<8).map { LoyaltyCard(id: "\($0)", shop: "Shop \($0)") }
  static let weeks: Int = 8

  /// In order of time.
  private(set) var trips: [(card: Int, moment: Moment)] = []

  /// `whim` is the share of trips that keep no habit, but go to any shop at any open hour.
  init(seed: UInt64, whim: Double) {
    var random = SeededGenerator(seed: seed)
    var habits = Self.cards.map { _ in Habit(using: &random) }
    for day in 0..<7 * Self.weeks {
      // Life changes: halfway through, two habits are replaced.
      if day == 7 * Self.weeks / 2 {
        for card in 0...1 { habits[card] = Habit(using: &random) }
      }
      for (card, habit) in habits.enumerated()
      where habit.days.contains(day % 7) && Double.random(in: 0..<1, using: &random) < habit.chance
      {
        let isWhim = Double.random(in: 0..<1, using: &random) < whim
        let hours = isWhim ? 8...21 : habit.hour - habit.slack...habit.hour + habit.slack
        trips.append(
          (
            isWhim ? Int.random(in: habits.indices, using: &random) : card,
            Moment(day: day, hour: .random(in: hours, using: &random))
          ))
      }
    }
    trips.sort { $0.moment.date < $1.moment.date }
  }
}

extension Calendar {
  static let test: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.locale, calendar.timeZone) = (Locale(identifier: "en_GB"), .gmt)
    return calendar
  }()
}

extension Moment {
  /// Day 0 is a Monday.
  init(day: Int, hour: Double) {
    self.init(Date(timeIntervalSinceReferenceDate: (Double(day) * 24 + hour) * 3600), in: .test)
  }
}
