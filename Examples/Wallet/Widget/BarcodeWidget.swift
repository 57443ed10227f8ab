import SwiftUI
import WidgetKit

struct BarcodeWidget: Widget {
  var body: some WidgetConfiguration {
    AppIntentConfiguration(
      kind: "barcode", intent: BarcodeIntent.self, provider: CardsProvider<BarcodeIntent>()
    ) { entry in
      if let card = entry.cards.first {
        ScannableCard(card: card)
      } else {
        NoticeView(notice: entry.notice)
      }
    }
    .configurationDisplayName("Barcode")
    .description("Scan a card straight from the Home Screen.")
    .supportedFamilies([.systemMedium])
    .contentMarginsDisabled()
  }
}

#Preview("Scannable card", as: .systemMedium) {
  BarcodeWidget()
} timeline: {
  CardsEntry(cards: [.sample])
}
