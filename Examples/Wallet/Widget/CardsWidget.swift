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
    Group {
      if textSize.isAccessibilitySize {
        ShopName(name: card.shop)
          .font(.headline)
          .foregroundStyle(.white)
          .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomLeading)
          // Any larger, and one word of a name is wider than the widget.
          .dynamicTypeSize(...DynamicTypeSize.accessibility3)
      } else {
        CardFace(card: card)
      }
    }
    .padding(14)
    .containerBackground(card.theme.gradient, for: .widget)
    .widgetURL(card.url)
  }
}

#Preview("One card", as: .systemSmall) {
  CardsWidget()
} timeline: {
  CardsEntry(cards: Array(LoyaltyCard.samples.prefix(1)))
}

#Preview("Four cards", as: .systemMedium) {
  CardsWidget()
} timeline: {
  CardsEntry(cards: LoyaltyCard.samples)
}
