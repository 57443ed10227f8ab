import SwiftUI
import WidgetKit

struct CardsWidget: Widget {
  var body: some WidgetConfiguration {
    AppIntentConfiguration(
      kind: "cards", intent: CardsIntent.self, provider: CardsProvider<CardsIntent>()
    ) { entry in
      CardsView(entry: entry)
    }
    .configurationDisplayName("Cards")
    .description("Open a loyalty card at the till.")
    .supportedFamilies([.systemSmall, .systemMedium])
    .contentMarginsDisabled()
  }
}

private struct CardsView: View {
  let entry: CardsEntry
  @Environment(\.widgetFamily) private var family
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    if let first = entry.cards.first {
      if family == .systemSmall { single(first) } else { CardGridView(cards: entry.cards) }
    } else {
      NoticeView(notice: entry.notice)
    }
  }

  private func single(_ card: LoyaltyCard) -> some View {
    CardFace(card: card, isBrief: textSize.isAccessibilitySize)
      .minimumScaleFactor(0.6)
      // Any larger, and one word of a name is wider than the widget.
      .dynamicTypeSize(...DynamicTypeSize.accessibility3)
      .padding(14)
      .containerBackground(card.theme.gradient, for: .widget)
      .widgetURL(card.url)
  }
}

#Preview("One card", as: .systemSmall) {
  CardsWidget()
} timeline: {
  CardsEntry(cards: [.sample])
}

#Preview("Four cards", as: .systemMedium) {
  CardsWidget()
} timeline: {
  CardsEntry(cards: LoyaltyCard.samples)
}
