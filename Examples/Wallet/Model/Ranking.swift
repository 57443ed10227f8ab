import Foundation

/// Orders cards by how likely each is to be wanted. Ties keep the order of the app's list.
enum Ranking {
  /// A visit counts half as much after this long, so a new habit takes over from an old one.
  private static let halfLife: TimeInterval = 28 * 86_400
  /// How far, in hours, the time of a habit usually strays.
  private static let spread: Double = 1.5

  static func mostRecent(_ cards: [LoyaltyCard]) -> [LoyaltyCard] {
    descending(cards) { $0.visits.last?.date ?? .distantPast }
  }

  static func smart(_ cards: [LoyaltyCard], at moment: Moment) -> [LoyaltyCard] {
    descending(cards) { score(of: $0, at: moment) }
  }

  /// Roughly, the number of recent visits that were made at a time like this one.
  static func score(of card: LoyaltyCard, at moment: Moment) -> Double {
    card.visits.reduce(0) { sum, visit in
      let age = max(0, moment.date.timeIntervalSince(visit.date))
      return sum + exp2(-age / halfLife) * likeness(of: visit, to: moment)
    }
  }

  /// Never quite zero, so that at an hour with no habit the most used card leads.
  private static func likeness(of visit: Moment, to moment: Moment) -> Double {
    let day = visit.weekday == moment.weekday ? 1 : visit.isWeekend == moment.isWeekend ? 0.5 : 0.1
    let gap = abs(visit.hour - moment.hour)
    let distance = min(gap, 24 - gap) / spread
    return day * (exp(-distance * distance / 2) + 0.02)
  }

  private static func descending(_ cards: [LoyaltyCard], by key: (LoyaltyCard) -> some Comparable)
    -> [LoyaltyCard]
  {
    cards.listed.map { (card: $0, key: key($0)) }.sorted { $0.key > $1.key }.map(\.card)
  }
}
