import Foundation
import Testing

@Suite struct InputTests {
  @Test(arguments: [
    "2001234567893", " 2 001234 567893\n", "200-1234-56789-3", "2001\u{A0}2345\u{202F}67893",
    "٢٠٠١ ٢٣٤٥ ٦٧٨٩٣", "۲۰۰۱۲۳۴۵۶۷۸۹۳", "２００１２３４５６７８９３", "\u{202A}2001234567893\u{202C}",
  ])
  func aNumberIsTheSameHoweverItIsTyped(typed: String) throws {
    let barcode = try Barcode(typed)
    #expect(barcode.number == "2001234567893" && barcode.format == .ean13)
    #expect(try Barcode(typed, format: .code128).number.filter { $0 != "-" } == barcode.number)
  }

  @Test(arguments: [
    ("20451745", Barcode.Format.ean8), ("412345678903", .upcA), ("6340027719", .code128),
    ("AB-1234", .code128), ("Café7", .qr), (String(repeating: "7", count: 33), .qr),
  ])
  func theFormatFollowsTheNumber(number: String, format: Barcode.Format) throws {
    let barcode = try Barcode(number)
    #expect(barcode.format == format && barcode.number == number)
  }

  @Test(arguments: [
    (
      "2001234567890", Barcode.Format.ean13,
      "As EAN-13, this number should end in 3, not 0. Look for a typo, or choose another type of barcode."
    ),
    ("2045174", .ean8, "EAN-8 has 8 digits, and this number has 7."),
    ("41234567890O", .upcA, "UPC-A cannot hold “O”."),
    ("Café", .code128, "Code 128 cannot hold “é”."), ("12€", .qr, "QR cannot hold “€”."),
    (
      String(repeating: "7", count: 33), .code128,
      "This is too long for Code 128, whose limit is 32."
    ),
    (" ", .aztec, "Enter the number on the card."),
  ])
  func aRefusalGivesItsReason(typed: String, format: Barcode.Format, reason: String) {
    let error = #expect(throws: InputError.self) { try Barcode(typed, format: format) }
    #expect(error?.localizedDescription == reason)
  }

  @Test(arguments: ["2001234567893", "20451745", "412345678903"])
  func everySingleWrongDigitIsRefused(number: String) {
    for place in number.indices {
      for digit in "0123456789" where digit != number[place] {
        let typo = number.replacingCharacters(in: place...place, with: String(digit))
        #expect(throws: InputError.self) { try Barcode(typo) }
      }
    }
  }

  @Test(arguments: [
    ("1875", String?.none, "en_US", "1875"), ("1,875", nil, "en_US", "1875"),
    ("1.875", nil, "de_DE", "1875"), ("1 875", nil, "fr_FR", "1875"),
    ("١٬٨٧٥", nil, "ar_EG", "1875"), ("1,234,567", nil, "de_DE", "1234567"),
    ("12,5", "EUR", "en_US", "12.5"), ("12.50", "EUR", "de_DE", "12.5"),
    ("١٢٫٥٠", "EGP", "ar_EG", "12.5"), ("1.234,56", "EUR", "en_US", "1234.56"),
    (".5", "USD", "en_US", "0.5"), ("-3", "USD", "en_US", "-3"),
    ("1.875", "KWD", "en_US", "1.875"), ("1,875", "KWD", "en_US", "1875"),
    ("1,875.250", "KWD", "en_US", "1875.25"), ("0,875", "KWD", "en_US", "0.875"),
  ])
  func aBalanceIsReadAsMeant(typed: String, currency: String?, locale: String, amount: String)
    throws
  {
    let balance = try Balance(typed, currency: currency, locale: Locale(identifier: locale))
    #expect(balance.amount == Decimal(string: amount))
  }

  @Test(arguments: [
    "12x", "1.875", "1,2,3", "1,234,56", "1.234,567", "-", ".", "1e3", "1234567890123",
  ])
  func anUnclearBalanceIsRefused(typed: String) {
    #expect(throws: InputError.self) {
      try Balance(typed, currency: "EUR", locale: Locale(identifier: "en_US"))
    }
  }

  @Test func aCardNeedsOnlyItsShop() throws {
    var draft = CardDraft()
    draft.shop = "  "
    #expect(throws: InputError.noShop) { try draft.applied(to: nil) }
    draft.shop = " Bread Box "
    #expect(try draft.applied(to: nil) == LoyaltyCard(id: draft.id, shop: "Bread Box"))
  }

  @Test func anUntouchedFormChangesNothing() throws {
    for card in LoyaltyCard.samples { #expect(try CardDraft(card).applied(to: card) == card) }
  }

  @Test func aLinkLeadsBackToItsCard() throws {
    let card = LoyaltyCard(id: "a b/ç?#", shop: "Bread Box")
    #expect(DeepLink(card.url) == .card(card.id))
    for other in ["https://card/1", "wallet://cart/1", "wallet://message/1"] {
      #expect(DeepLink(try #require(URL(string: other))) == nil)
    }
  }
}
