import Foundation
import Observation

@Observable
final class Order {
  var city: City = .santaCruz
  var address: String = ""
  var promoCode: String = ""
  let bonusPoints: Int = 1250
  private var quantities: [Product.ID: Int] = [:]

  static var sample: Order {
    let order = Order()
    order[Product.all[0]] = 2
    order[Product.all[6]] = 1
    return order
  }

  /// How many of the product are in the cart.
  subscript(product: Product) -> Int {
    get { quantities[product.id, default: 0] }
    set { quantities[product.id] = newValue > 0 ? newValue : nil }
  }

  var products: [Product] { Product.all.filter { self[$0] > 0 } }
  var itemCount: Int { quantities.values.reduce(0, +) }
  var total: Decimal { products.reduce(0) { $0 + $1.price * Decimal(self[$1]) } }
}
