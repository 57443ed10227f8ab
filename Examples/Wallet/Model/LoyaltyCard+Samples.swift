import Foundation

extension LoyaltyCard {
  /// For the widget gallery, previews and a first look at the app. They come with two weeks of
  /// habits, so that the smart choice has something to go on.
  static var samples: [LoyaltyCard] {
    [
      LoyaltyCard(
        id: "coffee", shop: String(localized: "Corner Café"), symbol: "cup.and.saucer.fill",
        theme: .coffee, barcode: try? Barcode("204817", format: .qr), balance: Balance(amount: 240),
        isFavorite: true, visits: habit(at: 8)),
      sample,
      LoyaltyCard(
        id: "market", shop: String(localized: "Hyper Hall"), symbol: "cart.fill", theme: .ocean,
        barcode: try? Barcode("6340027719", format: .code128),
        balance: Balance(amount: 12.5, currency: "EUR"), visits: habit(at: 11, onWeekends: true)),
      LoyaltyCard(
        id: "books", shop: String(localized: "Book Nook"), symbol: "book.fill", theme: .berry,
        barcode: try? Barcode("20451745"), awaitsActivation: true),
      LoyaltyCard(
        id: "airline", shop: String(localized: "Kite Air"), symbol: "airplane", theme: .lagoon,
        barcode: try? Barcode("88231640", format: .aztec), balance: Balance(amount: 12_400)),
    ]
  }

  static var sample: LoyaltyCard {
    LoyaltyCard(
      id: "grocer", shop: String(localized: "Green Grocer"), symbol: "leaf.fill", theme: .leaf,
      barcode: try? Barcode("2001234567893"), balance: Balance(amount: 1_875), isFavorite: true,
      messages: [
        Message(text: String(localized: "Double points on fruit this week."), date: .now - 86_400)
      ], visits: habit(at: 18))
  }

  private static func habit(at hour: Double, onWeekends: Bool = false) -> [Moment] {
    let today = Calendar.current.startOfDay(for: .now)
    return stride(from: -14.0, to: 0, by: 1).map { Moment(today + ($0 * 24 + hour) * 3600) }
      .filter { $0.isWeekend == onWeekends }
  }
}
