import SwiftUI

/// Every card, in an order that stays put, so that a thumb learns where each one is.
struct CardGrid: View {
  let cards: [LoyaltyCard]
  let show: (LoyaltyCard.ID) -> Void
  let edit: (LoyaltyCard) -> Void
  @Environment(CardLibrary.self) private var library
  @State private var deleting: LoyaltyCard.ID?
  @State private var search: String = ""
  @ScaledMetric(relativeTo: .headline) private var tileWidth: CGFloat = 140
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    let words = search.trimmingCharacters(in: .whitespaces)
    let found = cards.listed.filter { words.isEmpty || $0.shop.localizedStandardContains(words) }
    let column = GridItem(
      textSize.isAccessibilitySize ? .flexible() : .adaptive(minimum: tileWidth), spacing: 12)
    ScrollView {
      LazyVGrid(columns: [column], alignment: .leading, spacing: 12) {
        section("Favourites", found.filter(\.isFavorite))
        section(
          found.contains(where: \.isFavorite) ? "Others" : nil, found.filter { !$0.isFavorite })
      }
      .padding([.horizontal, .bottom])
      if found.isEmpty { Text("No shop has that name.").padding() }
    }
    .searchable(text: $search, prompt: "Search")
    .deletionAlert(for: $deleting) { library.delete($0) }
  }

  private func section(_ title: LocalizedStringKey?, _ cards: [LoyaltyCard]) -> some View {
    Section {
      ForEach(cards) { card in
        Button {
          show(card.id)
        } label: {
          CardFace(card: card)
            .padding(14)
            .frame(minHeight: 116)
            .background(card.theme.gradient, in: .rect(cornerRadius: 20))
        }
        .buttonStyle(.plain)
        .accessibilityIdentifier("card-\(card.id)")
        .contextMenu {
          FavoriteButton(card: card)
          Button("Edit", systemImage: "pencil") { edit(card) }
          Button("Delete card", systemImage: "trash", role: .destructive) { deleting = card.id }
        }
      }
    } header: {
      if let title, !cards.isEmpty {
        Text(title).font(.headline).padding(.top, 8).accessibilityAddTraits(.isHeader)
      }
    }
  }
}

#Preview("Cards") {
  NavigationStack {
    CardGrid(cards: LoyaltyCard.samples, show: { _ in }, edit: { _ in }).navigationTitle("Cards")
  }
  .environment(CardLibrary.preview)
}
