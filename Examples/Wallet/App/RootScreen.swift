import SwiftUI

/// Decides what is showing: the cards, one of them, the form, or why there are none.
struct RootScreen: View {
  @Environment(CardLibrary.self) private var library
  @State private var path: [LoyaltyCard.ID] = []
  @State private var draft: CardDraft?

  var body: some View {
    @Bindable var library = library
    NavigationStack(path: $path) {
      content
        .navigationTitle("Cards")
        .toolbar {
          if library.loadFailure == nil {
            Button("Add card", systemImage: "plus", action: addCard)
              .accessibilityIdentifier("add-card")
          }
        }
        .navigationDestination(for: LoyaltyCard.ID.self) { id in
          if let card = library.cards[id: id] {
            CardScreen(card: card, edit: { draft = CardDraft(card) })
          }
        }
    }
    .sheet(item: $draft) { CardForm(original: $0) }
    .failureAlert($library.changeFailure)
    .onChange(of: library.cards.map(\.id)) { _, ids in path.removeAll { !ids.contains($0) } }
    .onOpenURL { url in
      guard let link = DeepLink(url) else { return }
      library.load()
      if let id = library.follow(link) { show(id) } else { path = [] }
    }
  }

  @ViewBuilder private var content: some View {
    if let failure = library.loadFailure {
      Explanation("Can’t open your cards", symbol: "exclamationmark.triangle") {
        Text(failure)
        Text("Nothing has been changed or deleted.")
        Button("Try again", action: library.load).buttonStyle(.filled)
      }
    } else if library.cards.isEmpty {
      Explanation("No cards", symbol: "creditcard") {
        Text("Add a loyalty card, and it will be ready at the till.")
        Button("Add a card", action: addCard).buttonStyle(.filled)
        Button {
          library.add(LoyaltyCard.samples)
        } label: {
          Text("Try sample cards").frame(minHeight: 44)
        }
        .accessibilityIdentifier("add-samples")
      }
    } else {
      CardGrid(cards: library.cards, show: show, edit: { draft = CardDraft($0) })
    }
  }

  private func addCard() {
    var card = LoyaltyCard(shop: "")
    // Cards of different colours are quicker to tell apart.
    let themes = LoyaltyCard.Theme.allCases
    card.theme = themes[library.cards.count % themes.count]
    draft = CardDraft(card)
  }

  private func show(_ id: LoyaltyCard.ID) {
    path = [id]
    library.change(id) { $0.recordVisit(at: Moment(.now)) }
  }
}
