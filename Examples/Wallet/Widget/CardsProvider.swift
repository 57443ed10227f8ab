import Foundation
import WidgetKit

struct CardsEntry: TimelineEntry {
  var date: Date = .now
  var cards: [LoyaltyCard] = []
  /// What to say if there are no cards.
  var notice: Notice = .noCards
  /// Zero, since nil would let a score from the smart choice live on.
  var relevance: TimelineEntryRelevance? = TimelineEntryRelevance(score: 0)
}

struct CardsProvider<Intent: CardChoosingIntent>: AppIntentTimelineProvider {
  func placeholder(in context: Context) -> CardsEntry {
    CardsEntry(cards: Array(LoyaltyCard.samples.prefix(Intent.capacity(of: context.family))))
  }

  /// The gallery shows the person's own cards, and samples until there are some.
  func snapshot(for configuration: Intent, in context: Context) async -> CardsEntry {
    let entry = await timeline(for: configuration, in: context).entries[0]
    return context.isPreview && entry.cards.isEmpty ? placeholder(in: context) : entry
  }

  func timeline(for configuration: Intent, in context: Context) async -> Timeline<CardsEntry> {
    guard let cards = try? CardStore.shared.load() else {
      // The file is also out of reach between a restart and the first unlock.
      return Timeline(entries: [CardsEntry(notice: .unreadable)], policy: .after(.now + 3600))
    }
    guard !cards.isEmpty else { return lasting(CardsEntry(notice: .noCards)) }
    let capacity = Intent.capacity(of: context.family)
    switch configuration.mode {
    case .manual:
      let chosen = configuration.chosen.compactMap { cards[id: $0.id] }
      let notice: Notice = configuration.chosen.isEmpty ? .noneChosen : .deleted
      return lasting(CardsEntry(cards: Array(chosen.prefix(capacity)), notice: notice))
    case .recent:
      return lasting(CardsEntry(cards: Array(Ranking.mostRecent(cards).prefix(capacity))))
    case .smart:
      let plan = SmartPlan(cards: cards, showing: capacity, from: .now)
      let entries = plan.slots.map {
        CardsEntry(
          date: $0.start, cards: $0.cards,
          relevance: TimelineEntryRelevance(score: Float($0.relevance)))
      }
      return Timeline(entries: entries, policy: .after(plan.end))
    }
  }

  /// Cards change only in the app, which asks for a reload when they do.
  private func lasting(_ entry: CardsEntry) -> Timeline<CardsEntry> {
    Timeline(entries: [entry], policy: .never)
  }
}
