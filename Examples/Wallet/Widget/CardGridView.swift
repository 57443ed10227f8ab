import SwiftUI
import WidgetKit

/// The medium widget: four cards, each a link to itself.
struct CardGridView: View {
  let cards: [LoyaltyCard]
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    let gap: CGFloat = textSize.isAccessibilitySize ? 4 : 6
    VStack(spacing: gap) {
      ForEach(0..<2) { row in
        HStack(spacing: gap) {
          ForEach(0..<2) { column in
            if let card = cards.dropFirst(2 * row + column).first {
              Link(destination: card.url) { CardTile(card: card) }
            } else {
              ContainerRelativeShape().fill(.fill.tertiary)
            }
          }
        }
      }
    }
    .padding(textSize.isAccessibilitySize ? 4 : 10)
    .containerBackground(.widgetBackground, for: .widget)
  }
}

private struct CardTile: View {
  let card: LoyaltyCard
  @Environment(\.dynamicTypeSize) private var textSize
  @Environment(\.widgetRenderingMode) private var renderingMode
  @ScaledMetric(relativeTo: .subheadline) private var symbolWidth: CGFloat = 24

  var body: some View {
    HStack(spacing: 8) {
      if textSize <= .large {
        Image(systemName: card.symbol)
          .frame(width: symbolWidth)
          .accessibilityHidden(true)
      }
      VStack(alignment: .leading, spacing: 0) {
        ShopName(name: card.shop).font(.subheadline.bold().leading(.tight))
        if !textSize.isAccessibilitySize, let status = card.status {
          Text(status).font(.caption).lineLimit(1)
        }
      }
      // Any larger, and a tile cannot hold a name of two words.
      .dynamicTypeSize(...DynamicTypeSize.accessibility2)
    }
    .padding(.horizontal, 10)
    .padding(.bottom, 3)
    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
    .foregroundStyle(.white)
    // A tinted Home Screen turns everything white, so a solid tile would hide its text.
    .background(
      card.theme.gradient.opacity(renderingMode == .fullColor ? 1 : 0.2), in: .containerRelative)
  }
}
