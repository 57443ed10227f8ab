import SwiftUI

@main
struct PizzaApp: App {
  var body: some Scene {
    WindowGroup {
      Storefront { MenuScreen() }
    }
  }
}

// The three versions, from worst to best. Each has the same tabs and the same order behind it.

#Preview("Fixed fonts") {
  Storefront { RigidMenuScreen(fonts: .fixed) }
}

#Preview("Scaling fonts") {
  Storefront { RigidMenuScreen(fonts: .scaling) }
}

#Preview("Adapted") {
  Storefront { MenuScreen() }
}

#Preview("Cart") {
  CartScreen().environment(Order.sample).tint(.tomato)
}
