import Foundation

enum Category: CaseIterable, Identifiable {
  case pizza, snacks, desserts, drinks

  var id: Category { self }

  var name: LocalizedStringResource {
    switch self {
    case .pizza: "Pizza"
    case .snacks: "Snacks"
    case .desserts: "Desserts"
    case .drinks: "Drinks"
    }
  }

  var products: [Product] { Product.all.filter { $0.category == self } }
}

struct Product: Identifiable {
  let name: LocalizedStringResource
  let ingredients: LocalizedStringResource
  let price: Decimal
  let category: Category
  let dish: Dish

  var id: String { name.key }

  static let all: [Product] = [
    Product(
      name: "Margherita", ingredients: "Tomato, mozzarella and fresh basil", price: 9.5,
      category: .pizza, dish: .margherita),
    Product(
      name: "Pepperoni", ingredients: "Spicy sausage and double cheese", price: 11,
      category: .pizza, dish: .pepperoni),
    Product(
      name: "Garden party", ingredients: "Peppers, olives and red onion", price: 10.5,
      category: .pizza, dish: .garden),
    Product(
      name: "Dough balls", ingredients: "Six of them, with garlic butter", price: 4.5,
      category: .snacks, dish: .doughBalls),
    Product(
      name: "Green salad", ingredients: "Crisp leaves, tomato and lemon", price: 5,
      category: .snacks, dish: .salad),
    Product(
      name: "Berry tart", ingredients: "Custard under summer fruit", price: 5.5,
      category: .desserts, dish: .tart),
    Product(
      name: "Lemon soda", ingredients: "Made here, and not too sweet", price: 3, category: .drinks,
      dish: .soda),
    Product(
      name: "Flat white", ingredients: "Two shots with steamed milk", price: 3.5, category: .drinks,
      dish: .coffee),
  ]
}

struct Promotion: Identifiable {
  let title: LocalizedStringResource
  let dish: Dish

  var id: String { title.key }

  static let all: [Promotion] = [
    Promotion(title: "Two for one on Tuesdays", dish: .pepperoni),
    Promotion(title: "A free tart over €25", dish: .tart),
    Promotion(title: "Coffee with any pizza", dish: .coffee),
  ]
}

extension Decimal {
  var euros: String { formatted(.currency(code: "EUR")) }
}
