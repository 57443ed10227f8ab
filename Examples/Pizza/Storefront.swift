import SwiftUI

/// The tabs around a menu. They cannot grow, so iOS shows them enlarged on a long press.
struct Storefront<Menu: View>: View {
  @ViewBuilder let menu: Menu
  @State private var order: Order = Order()

  var body: some View {
    TabView {
      menu.tabItem { Label("Menu", systemImage: "fork.knife") }
      CartScreen().tabItem { Label("Cart", systemImage: "cart") }.badge(order.itemCount)
    }
    .tint(.tomato)
    .environment(order)
  }
}
