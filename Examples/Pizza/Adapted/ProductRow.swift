import SwiftUI

/// At accessibility sizes the row turns on its side, and the photo gives its room to the words.
struct ProductRow: View {
  let product: Product
  @Environment(Order.self) private var order
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    HStack(alignment: .top, spacing: 14) {
      if !textSize.isAccessibilitySize {
        DishPicture(dish: product.dish).frame(width: 104, height: 104)
      }
      VStack(alignment: .leading, spacing: textSize.isAccessibilitySize ? 12 : 4) {
        Text(product.name).font(.headline)
        Text(product.ingredients).font(.subheadline).foregroundStyle(.ash)
        addButton.padding(.top, 4)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
  }

  private var addButton: some View {
    Button {
      order[product] += 1
    } label: {
      Text(order[product] > 0 ? "\(order[product]) in cart" : "Add for \(product.price.euros)")
        .frame(maxWidth: textSize.isAccessibilitySize ? .infinity : nil)
    }
    .buttonStyle(OutlinedButtonStyle())
    .accessibilityIdentifier("add \(product.id)")
  }
}
