import SwiftUI

/// A dish seen from above: rings from the outside in, and toppings scattered over them.
struct Dish {
  let rings: [Color]
  let toppings: [Color]

  private static let crust: Color = Color(red: 0.87, green: 0.62, blue: 0.3)
  private static let sauce: Color = Color(red: 0.82, green: 0.22, blue: 0.13)
  private static let cheese: Color = Color(red: 1, green: 0.85, blue: 0.48)
  private static let leaf: Color = Color(red: 0.24, green: 0.56, blue: 0.22)
  private static let china: Color = Color(red: 0.9, green: 0.92, blue: 0.94)

  static let margherita: Dish = Dish(
    rings: [crust, sauce, sauce], toppings: [.white, leaf, .white])
  static let pepperoni: Dish = Dish(rings: [crust, sauce, cheese], toppings: [sauce])
  static let garden: Dish = Dish(
    rings: [crust, sauce, cheese], toppings: [leaf, .black, .purple, sauce])
  static let doughBalls: Dish = Dish(rings: [china, .white, .white], toppings: [crust])
  static let salad: Dish = Dish(
    rings: [china, leaf, .green], toppings: [leaf, sauce, leaf, .yellow])
  static let tart: Dish = Dish(rings: [crust, crust, cheese], toppings: [.indigo, .pink])
  static let soda: Dish = Dish(rings: [china, .yellow, cheese], toppings: [.white.opacity(0.6)])
  static let coffee: Dish = Dish(rings: [china, .brown, crust, crust, cheese], toppings: [])
}

/// Stands in for a photograph.
struct DishPicture: View {
  let dish: Dish

  var body: some View {
    Canvas { context, size in
      let radius = size.width / 2
      func disc(at offset: CGPoint = .zero, radius own: CGFloat, _ color: Color) {
        let box = CGRect(
          x: radius + offset.x - own, y: radius + offset.y - own, width: 2 * own, height: 2 * own)
        context.fill(Path(ellipseIn: box), with: .color(color))
      }
      for (index, color) in dish.rings.enumerated() {
        disc(radius: radius * (1 - 0.13 * sqrt(CGFloat(index)) * CGFloat(max(1, index - 1))), color)
      }
      // The golden angle spreads them evenly, and without a pattern.
      for index in 0..<(dish.toppings.isEmpty ? 0 : 12) {
        let (angle, distance) = (CGFloat(index) * 2.4, radius * 0.19 * sqrt(CGFloat(index) + 0.5))
        disc(
          at: CGPoint(x: distance * cos(angle), y: distance * sin(angle)), radius: radius * 0.12,
          dish.toppings[index % dish.toppings.count])
      }
    }
    .aspectRatio(1, contentMode: .fit)
    .accessibilityHidden(true)
  }
}
