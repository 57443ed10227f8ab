import SwiftUI

struct FavoriteButton: View {
  let card: LoyaltyCard
  @Environment(CardLibrary.self) private var library

  var body: some View {
    Button(
      card.isFavorite ? "Remove from favourites" : "Add to favourites",
      systemImage: card.isFavorite ? "star.fill" : "star"
    ) {
      library.change(card.id) { $0.isFavorite.toggle() }
    }
    .accessibilityIdentifier("favorite")
  }
}
