import Foundation

/// What the form holds while a card is added or edited.
struct CardDraft: Identifiable, Equatable {
  let id: LoyaltyCard.ID
  var shop: String
  var number: String
  /// Nil to go by the number.
  var format: Barcode.Format?
  var amount: String
  var currency: String?
  var symbol: String
  var theme: LoyaltyCard.Theme
  var awaitsActivation: Bool

  init(_ card: LoyaltyCard = LoyaltyCard(shop: "")) {
    id = card.id
    shop = card.shop
    number = card.barcode?.number ?? ""
    format = card.barcode?.format
    amount = card.balance?.editableAmount ?? ""
    currency = card.balance?.currency
    symbol = card.symbol
    theme = card.theme
    awaitsActivation = card.awaitsActivation
  }

  /// Keeps what the form does not show, such as messages that came while it was open.
  func applied(to original: LoyaltyCard?) throws(InputError) -> LoyaltyCard {
    var card = original ?? LoyaltyCard(id: id, shop: "")
    card.shop = shop.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    guard !card.shop.isEmpty else { throw .noShop }
    // Some shops go by a name or a phone number, so a card may have no barcode.
    card.barcode =
      number.compacted.isEmpty && format == nil ? nil : try Barcode(number, format: format)
    card.balance = amount.compacted.isEmpty ? nil : try Balance(amount, currency: currency)
    (card.symbol, card.theme, card.awaitsActivation) = (symbol, theme, awaitsActivation)
    return card
  }
}
