import SwiftUI

/// Something about a card that wants attention.
struct CardAlert {
  let symbol: String
  let words: LocalizedStringKey
}

/// Alerts as signs alone, where there is no room for their words.
struct CardBadges: View {
  let alerts: [CardAlert]

  var body: some View {
    HStack(spacing: 6) {
      ForEach(alerts, id: \.symbol) { Image(systemName: $0.symbol).accessibilityLabel($0.words) }
    }
  }
}

extension LoyaltyCard {
  /// The most urgent first.
  var alerts: [CardAlert] {
    let activation = CardAlert(symbol: "exclamationmark.circle.fill", words: "Activate at the till")
    let messages = CardAlert(symbol: "envelope.fill", words: "\(unreadCount) unread")
    return (awaitsActivation ? [activation] : []) + (unreadCount > 0 ? [messages] : [])
  }
}
