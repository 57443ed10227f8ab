import SwiftUI

/// A tile's picture is only bait; its title is the offer.
struct PromotionTiles: View {
  @Environment(\.dynamicTypeSize) private var textSize
  @ScaledMetric(relativeTo: .footnote) private var titleWidth: CGFloat = 84

  var body: some View {
    if textSize.isAccessibilitySize {
      VStack {
        ForEach(Promotion.all) { promotion in
          tile { Text(promotion.title).frame(maxWidth: .infinity, alignment: .leading) }
        }
      }
      .padding(.horizontal)
    } else {
      ScrollView(.horizontal, showsIndicators: false) {
        HStack {
          ForEach(Promotion.all) { promotion in
            tile {
              Text(promotion.title).frame(width: titleWidth, alignment: .leading)
              DishPicture(dish: promotion.dish).frame(width: 56, height: 56)
            }
          }
        }
        .fixedSize()
        .padding(.horizontal)
      }
    }
  }

  private func tile(@ViewBuilder content: () -> some View) -> some View {
    HStack(content: content)
      .font(.footnote.weight(.semibold))
      .padding(12)
      .frame(maxHeight: .infinity)
      .background(.crust, in: .rect(cornerRadius: 16))
  }
}
