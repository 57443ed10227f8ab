import SwiftUI
import WidgetKit

/// The barcode widget. A square code stands beside the words, and a wide one under them.
struct ScannableCard: View {
  let card: LoyaltyCard
  @Environment(\.dynamicTypeSize) private var textSize
  @Environment(\.widgetRenderingMode) private var renderingMode

  var body: some View {
    Group {
      if let barcode = card.barcode, !barcode.isSquare { wide(barcode) } else { square }
    }
    .minimumScaleFactor(0.75)
    // Any larger, and the words would crowd out the code.
    .dynamicTypeSize(...DynamicTypeSize.accessibility3)
    .padding(10)
    .foregroundStyle(.white)
    .containerBackground(card.theme.gradient, for: .widget)
    .widgetURL(card.url)
  }

  private func wide(_ barcode: Barcode) -> some View {
    VStack(alignment: .leading, spacing: 5) {
      ViewThatFits(in: .horizontal) {
        heading(showsBalance: true)
        heading(showsBalance: false)
      }
      .padding(.horizontal, 8)
      panel(barcode)
      if spellsOutAlerts, !card.alerts.isEmpty {
        HStack(spacing: 14) { alerts }.padding(.horizontal, 8)
      }
    }
  }

  private func heading(showsBalance: Bool) -> some View {
    HStack(alignment: .firstTextBaseline, spacing: 6) {
      Text(card.shop)
        .font(.headline)
        .lineLimit(1)
        .minimumScaleFactor(textSize.isAccessibilitySize ? 0.5 : 0.75)
      Spacer(minLength: 0)
      if showsBalance { balance }
      // Beside a large name, there is room only for the more urgent sign.
      if !spellsOutAlerts { CardBadges(alerts: Array(card.alerts.prefix(1))).font(.caption) }
    }
  }

  private var square: some View {
    HStack(spacing: 6) {
      VStack(alignment: .leading, spacing: 2) {
        ShopName(name: card.shop).font(.headline).layoutPriority(1)
        balance
        Spacer(minLength: 0)
        if spellsOutAlerts { alerts } else { CardBadges(alerts: card.alerts).font(.caption) }
      }
      .frame(maxWidth: .infinity, alignment: .leading)
      .padding(.horizontal, 8)
      .padding(.vertical, textSize.isAccessibilitySize ? 0 : 6)
      if let barcode = card.barcode { panel(barcode).aspectRatio(1, contentMode: .fit) }
    }
  }

  private var spellsOutAlerts: Bool { textSize <= .xLarge }

  @ViewBuilder private var balance: some View {
    if !textSize.isAccessibilitySize, let balance = card.balance {
      Text(balance.summary).font(.subheadline)
    }
  }

  private var alerts: some View {
    ForEach(card.alerts, id: \.symbol) { alert in
      Label(alert.words, systemImage: alert.symbol).font(.footnote.weight(.medium))
    }
  }

  private func panel(_ barcode: Barcode) -> some View {
    BarcodeView(barcode: barcode)
      .privacySensitive()
      .padding(5)
      .background(renderingMode == .fullColor ? Color.white : .clear, in: .containerRelative)
  }
}
