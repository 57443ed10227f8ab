import SwiftUI

/// The menu as most are written: laid out once, for the default text size.
///
/// With fixed fonts nothing breaks, and nothing can be read. With scaling fonts the text grows, and
/// the layout cuts it. Both are here to be audited, not to be copied.
struct RigidMenuScreen: View {
  struct Fonts {
    let title: Font
    let body: Font
    let small: Font

    static let fixed: Fonts = Fonts(
      title: .system(size: 17, weight: .semibold), body: .system(size: 15), small: .system(size: 13)
    )
    static let scaling: Fonts = Fonts(title: .headline, body: .subheadline, small: .footnote)
  }

  let fonts: Fonts
  @Environment(Order.self) private var order
  @State private var category: Category?

  var body: some View {
    VStack(spacing: 0) {
      header.padding(.horizontal)
      strip
      ScrollView {
        VStack(spacing: 12) {
          promotions
          HStack {
            outlined(Label("Add address", systemImage: "location").frame(maxWidth: .infinity), .ash)
            outlined(Label("Promo code", systemImage: "tag").frame(maxWidth: .infinity), .ash)
          }
          .padding(.horizontal)
          VStack(spacing: 0) {
            ForEach(order.city.categories) { category in
              VStack(spacing: 0) { ForEach(category.products, content: row) }
            }
          }
          .scrollTargetLayout()
          .padding(.horizontal)
        }
        .padding(.vertical, 8)
      }
      .scrollPosition(id: $category, anchor: .top)
    }
  }

  private var header: some View {
    HStack(spacing: 4) {
      Text(order.city.name)
      Image(systemName: "chevron.down").font(.system(size: 13, weight: .bold))
      Spacer()
      Image(systemName: "star.fill").font(.system(size: 13)).foregroundStyle(.tint)
      Text(order.bonusPoints, format: .number).foregroundStyle(.tint)
    }
    .font(fonts.title)
    .frame(height: 44)
  }

  private var strip: some View {
    ScrollView(.horizontal, showsIndicators: false) {
      HStack {
        ForEach(order.city.categories) { item in
          let isChosen = item == category ?? .pizza
          Button {
            category = item
          } label: {
            Text(item.name).padding(.horizontal, 14).frame(height: 34)
          }
          .font(fonts.body.weight(.semibold))
          .foregroundStyle(isChosen ? Color(.systemBackground) : .primary)
          .background(isChosen ? Color.tomato : .crust)
          .clipShape(.capsule)
        }
      }
      .padding(.horizontal)
      .frame(height: 44)
    }
  }

  private var promotions: some View {
    ScrollView(.horizontal, showsIndicators: false) {
      HStack {
        ForEach(Promotion.all) { promotion in
          HStack {
            Text(promotion.title).font(fonts.small.weight(.semibold)).frame(
              width: 84, alignment: .leading)
            DishPicture(dish: promotion.dish).frame(width: 56, height: 56)
          }
          .frame(width: 172, height: 80)
          .background(.crust, in: .rect(cornerRadius: 16))
        }
      }
      .padding(.horizontal)
    }
  }

  @ViewBuilder private func row(for product: Product) -> some View {
    HStack(alignment: .top, spacing: 14) {
      DishPicture(dish: product.dish).frame(width: 104, height: 104)
      VStack(alignment: .leading, spacing: 4) {
        Text(product.name).font(fonts.title)
        Text(product.ingredients).font(fonts.body).foregroundStyle(.ash).lineLimit(2)
        Button {
          order[product] += 1
        } label: {
          outlined(Text("Add for \(product.price.euros)"), .tomato)
        }
        .padding(.top, 4)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
    }
    .padding(.vertical, 12)
    Divider()
  }

  private func outlined(_ label: some View, _ color: Color) -> some View {
    label.font(fonts.body.weight(.semibold)).foregroundStyle(color)
      .padding(.horizontal, 14)
      .frame(height: 44)
      .overlay { Capsule().strokeBorder(color, lineWidth: 1.5) }
  }
}
