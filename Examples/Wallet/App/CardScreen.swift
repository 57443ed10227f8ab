import SwiftUI

/// One card. The barcode comes first at every text size, so that a till never waits for a scroll.
struct CardScreen: View {
  let card: LoyaltyCard
  let edit: () -> Void
  @Environment(CardLibrary.self) private var library

  var body: some View {
    List {
      Section {
        TillCard(card: card).listRowInsets(EdgeInsets()).listRowBackground(Color.clear)
      }
      if card.awaitsActivation { activation }
      if !card.messages.isEmpty { messages }
    }
    .navigationBarTitleDisplayMode(.inline)
    .toolbar {
      FavoriteButton(card: card)
      Button("Edit", action: edit).accessibilityIdentifier("edit-card")
    }
    .modifier(FullBrightness(isWanted: card.barcode != nil))
  }

  private var activation: some View {
    Section {
      Text("This card is not active yet. Ask for it to be activated at the till.")
      Button("Mark as active") { library.change(card.id) { $0.awaitsActivation = false } }
        .accessibilityIdentifier("activate")
    }
  }

  private var messages: some View {
    Section {
      ForEach(card.messages) { message in
        VStack(alignment: .leading, spacing: 4) {
          Text(message.text).fontWeight(message.isRead ? .regular : .semibold)
          Text(message.date, format: .dateTime.day().month())
            .font(.footnote)
            .foregroundStyle(.quiet)
        }
        .accessibilityElement(children: .combine)
        .accessibilityValue(message.isRead ? Text(verbatim: "") : Text("Unread"))
      }
      if card.unreadCount > 0 {
        Button("Mark as read") { library.change(card.id) { $0.markMessagesRead() } }
          .accessibilityIdentifier("mark-read")
      }
    } header: {
      Text("Messages").foregroundStyle(.quiet)
    }
  }
}

#Preview("Card") {
  NavigationStack {
    CardScreen(card: .sample) {}
  }
  .environment(CardLibrary.preview)
}
