import Foundation
import Testing

@Suite struct RankingTests {
  /// Two weeks of the greengrocer on weekday evenings, and the hypermarket at weekends.
  private let cards: [LoyaltyCard] = [
    LoyaltyCard(id: "unused", shop: "A"),
    LoyaltyCard(
      id: "grocer", shop: "B",
      visits: (0..<14).map { Moment(day: $0, hour: 18.3) }.filter { !$0.isWeekend }),
    LoyaltyCard(id: "market", shop: "C", visits: [5, 6, 12, 13].map { Moment(day: $0, hour: 11) }),
  ]

  @Test func smartFollowsTheWeekAndMostRecentDoesNot() {
    #expect(Ranking.smart(cards, at: Moment(day: 15, hour: 18))[0].id == "grocer")
    #expect(Ranking.smart(cards, at: Moment(day: 19, hour: 12))[0].id == "market")
    #expect(Ranking.mostRecent(cards).map(\.id) == ["market", "grocer", "unused"])
  }

  @Test func withNoVisitsFavouritesLeadAndNamesFollow() {
    let cards = [
      LoyaltyCard(shop: "Cob"), LoyaltyCard(shop: "bun"),
      LoyaltyCard(shop: "Rye", isFavorite: true),
    ]
    #expect(Ranking.smart(cards, at: Moment(day: 0, hour: 9)).map(\.shop) == ["Rye", "bun", "Cob"])
    #expect(Ranking.mostRecent(cards) == cards.listed)
  }

  @Test func aNewHabitOvertakesALongerOldOne() {
    let cards = [("old", 0..<20), ("new", 70..<80)].map { shop, days in
      LoyaltyCard(shop: shop, visits: days.map { Moment(day: $0, hour: 9) })
    }
    #expect(Ranking.smart(cards.reversed(), at: Moment(day: 80, hour: 9))[0].shop == "new")
  }

  @Test func oneTripIsOneVisitAndOnlyTheLatestAreKept() {
    var card = LoyaltyCard(shop: "A")
    for hour in [9, 9.1, 12] { card.recordVisit(at: Moment(day: 0, hour: hour)) }
    #expect(card.visits == [Moment(day: 0, hour: 9.1), Moment(day: 0, hour: 12)])
    for day in 1...150 { card.recordVisit(at: Moment(day: day, hour: 9)) }
    #expect(card.visits == (51...150).map { Moment(day: $0, hour: 9) })
  }

  @Test func aPlanChangesOnTheHourAndIsMostRelevantAtTheHabit() throws {
    let friday = Moment(day: 18, hour: 13.7).date
    let plan = SmartPlan(cards: cards, showing: 1, from: friday, in: .test)
    #expect(plan.slots[0].start == friday && plan.end == Moment(day: 19, hour: 13).date)
    #expect(plan.slots.count < 24)
    func slot(day: Int, hour: Double) throws -> SmartPlan.Slot {
      try #require(plan.slots.last { $0.start <= Moment(day: day, hour: hour).date })
    }
    #expect(try slot(day: 18, hour: 18).cards.map(\.id) == ["grocer"])
    #expect(try slot(day: 18, hour: 18).relevance == plan.slots.map(\.relevance).max())
    #expect(try slot(day: 19, hour: 3).relevance == 0)
    #expect(try slot(day: 19, hour: 11).cards.map(\.id) == ["market"])
  }

  /// Before each trip, was its card on the widget? Whims alone leave nothing to learn.
  @Test(arguments: [0.2, 0.5, 1])
  func smartBeatsMostRecentWhereThereAreHabits(whim: Double) {
    var (smart, recent) = ([Int](), [Int]())
    for seed in 1...40 as ClosedRange<UInt64> {
      var cards = Shopper.cards
      for (index, moment) in Shopper(seed: seed, whim: whim).trips {
        func place(in ranking: [LoyaltyCard]) -> Int {
          ranking.prefix { $0.id != cards[index].id }.count
        }
        let planned = SmartPlan.moment(standingFor: moment.date, in: .test)
        smart.append(place(in: Ranking.smart(cards, at: planned)))
        recent.append(place(in: Ranking.mostRecent(cards)))
        cards[index].recordVisit(at: moment)
      }
    }
    for shown in [1, 4] {
      let shares = [smart, recent].map { 100 * Double($0.count { $0 < shown }) / Double($0.count) }
      print(
        "whims \(whim), \(smart.count) trips, \(shown) shown:",
        String(format: "smart %.1f%%, most recent %.1f%%", shares[0], shares[1]))
      #expect(whim < 1 ? shares[0] > shares[1] + 5 : abs(shares[0] - shares[1]) < 5)
    }
  }
}
