import SwiftUI

/// The front of a card, in the app's grid and in the small widget. The caller gives it its colour.
struct CardFace: View {
  let card: LoyaltyCard

  var body: some View {
    VStack(alignment: .leading, spacing: 2) {
      HStack(alignment: .top) {
        Image(systemName: card.symbol).font(.title2).accessibilityHidden(true)
        Spacer(minLength: 0)
        CardBadges(alerts: card.alerts).font(.subheadline)
      }
      Spacer(minLength: 8)
      ShopName(name: card.shop).font(.headline).layoutPriority(1)
      if let status = card.status { Text(status).font(.subheadline).minimumScaleFactor(0.75) }
    }
    .multilineTextAlignment(.leading)
    .frame(maxWidth: .infinity, alignment: .leading)
    .foregroundStyle(.white)
  }
}

extension LoyaltyCard {
  /// The one thing to say under the shop's name.
  var status: String? { awaitsActivation ? String(localized: "Not active") : balance?.summary }
}
