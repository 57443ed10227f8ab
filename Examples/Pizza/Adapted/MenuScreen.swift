import SwiftUI

/// The menu as it should be: at accessibility sizes the layout changes, and not only the fonts.
struct MenuScreen: View {
  @Environment(Order.self) private var order
  @Environment(\.dynamicTypeSize) private var textSize
  /// It lives above both kinds of chooser, so it outlasts a change from one to the other.
  @State private var category: Category?

  var body: some View {
    let categories = order.city.categories
    VStack(spacing: 0) {
      Header().padding(.horizontal)
      CategoryPicker(
        categories: categories, chosen: categories.first { $0 == category } ?? categories[0]
      ) { category = $0 }
      ScrollView {
        VStack(spacing: 12) {
          PromotionTiles()
          DeliveryButtons().padding(.horizontal)
          VStack(spacing: 0) {
            ForEach(categories, content: section)
          }
          .scrollTargetLayout()
        }
        .padding(.vertical, 8)
      }
      .scrollPosition(id: $category, anchor: .top)
    }
  }

  /// Between large rows, space parts them better than a hairline can.
  private func section(for category: Category) -> some View {
    VStack(spacing: 0) {
      ForEach(category.products) { product in
        ProductRow(product: product).padding(.vertical, textSize.isAccessibilitySize ? 28 : 12)
        if !textSize.isAccessibilitySize { Divider() }
      }
    }
    .padding(.horizontal)
  }
}
