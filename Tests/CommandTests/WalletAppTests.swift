import Foundation
import Testing

@Suite struct WalletAppTests {
  private let adding: String = "tap add-card; type shop Bread Box; type number ٢٠٠١ ٢٣٤٥ ٦٧٨٩"

  @Test func aWrongCheckDigitIsRefusedAndTheCorrectedCardScans() throws {
    let wallet = try WalletFixture()
    let refusal = "\(adding) ٠; type balance 1,200; tap save-card"
    #expect(try wallet.screen(after: refusal).words.contains { $0.contains("end in 3, not 0") })

    let card = try wallet.screen(
      after: refusal, "tap OK; clear number; type number 2 001234 567893; tap save-card",
      "tap Bread Box")
    #expect(card.words.contains("1,200 points"))
    #expect(try wallet.scan(card) == #"EAN-13 "2001234567893""#)
  }

  @Test func aCardIsFavouredActivatedAndRenamed() throws {
    let grid = try WalletFixture().screen(
      after: "tap add-samples; tap card-books; tap favorite; tap activate",
      "tap edit-card; clear shop; type shop Atlas Books; tap save-card; back")
    #expect(
      grid.words.drop { $0 != "Favourites" }.prefix(3) == [
        "Favourites", "Atlas Books", "Corner Café",
      ])
  }

  @Test func deletingAsksFirstAndReturnsToTheCards() throws {
    let wallet = try WalletFixture()
    let asking = "tap add-samples; tap card-books; tap edit-card; tap delete-card"
    #expect(try wallet.screen(after: asking, "tap Keep; tap cancel").words.contains("Book Nook"))
    let words = try wallet.screen(after: asking, "tap Delete").words
    #expect(words.contains("Hyper Hall") && !words.contains("Book Nook"))
  }

  @Test func aLongPressOffersToDelete() throws {
    let grid = try WalletFixture().screen(
      after: "tap add-samples; press card-books; tap Delete card; tap Delete")
    #expect(grid.words.contains("Hyper Hall") && !grid.words.contains("Book Nook"))
  }

  @Test func aShopsMessageArrivesByLinkAndIsRead() throws {
    let card = try WalletFixture().screen(
      after: "tap add-samples; open wallet://message/204817?text=Free%20refill; tap mark-read")
    #expect(card.words.contains("Corner Café") && card.words.contains("Free refill"))
    #expect(!card.elements.contains { $0.identifier == "mark-read" })
  }

  @Test func aCardFromTheFirstVersionOpensAndTakesANumber() throws {
    let wallet = try WalletFixture(
      store: #"[{"id": "a", "store": "Bread Box", "symbol": "mug", "theme": "leaf", "points": 1}]"#)
    let card = try wallet.screen(
      after:
        "open wallet://card/a; tap edit-card; type number 7730; tap format; tap Aztec; tap save-card"
    )
    #expect(card.words.contains("1 point"))
    #expect(try wallet.scan(card) == #"Aztec "7730""#)
  }

  @Test func anUnreadableStoreIsExplainedAndOffersNoWayToWrite() throws {
    let screen = try WalletFixture(store: "[{").screen(after: "tap Try again")
    #expect(screen.words.contains("The file of cards is damaged."))
    #expect(!screen.elements.contains { $0.identifier?.hasPrefix("add-") == true })
  }

  @Test(
    arguments: zip(
      WalletFixture.numbers, ["EAN-13", "EAN-8", "UPC-A", "Code128", "QRCode", "Aztec", "PDF417"]))
  func everyFormatScansInTheAppAndOnTheWidget(code: (format: String, number: String), name: String)
    throws
  {
    let wallet = try WalletFixture(store: WalletFixture.everyFormat)
    let places = [
      (WalletFixture.app + ["--steps", "open wallet://card/\(code.format)"], "light,dark"),
      (
        ["--subject", "barcode", "--set", "mode=manual", "--set", "card=\(code.format)"],
        "light,dark,tinted"
      ),
    ]
    for (options, appearances) in places {
      let scans = try wallet.shots(options, in: appearances).map(wallet.scan)
      #expect(scans == appearances.split(separator: ",").map { _ in "\(name) \"\(code.number)\"" })
    }
  }

  @Test func inTheDarkModulesAreWholePixelsInsideAWhiteQuietZone() throws {
    let wallet = try WalletFixture(store: WalletFixture.everyFormat)
    let shot = try wallet.shots(
      WalletFixture.app + ["--steps", "open wallet://card/ean13"], in: "dark")[0]
    let code = try wallet.barcode(in: shot, margin: 0)
    let row = (0..<code.width).map { code[$0, code.height / 2] }
    let (white, black): (UInt32, UInt32) = (0xFFFF_FFFF, 0xFF00_0000)
    let bars = row.split(separator: white)
    let module = try #require(bars.first).count
    #expect(Set(row) == [white, black] && bars.allSatisfy { $0.count.isMultiple(of: module) })
    #expect(row.firstIndex(of: black) == 11 * module && row.count == (11 + 95 + 11) * module)
  }
}
