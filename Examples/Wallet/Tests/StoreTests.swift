import Foundation
import TestSupport
import Testing

@MainActor @Suite final class StoreTests {
  private let folder: URL = URL.temporaryDirectory.appending(path: "wallet \(scratchName())")
  private var reloads: Int = 0
  private var file: URL { folder.appending(path: "cards.json") }

  private nonisolated static let firstVersion: String = """
    [{"id": "coffee", "store": "Corner Café", "symbol": "mug", "theme": "coffee", "points": 240}]
    """
  private nonisolated static let secondVersion: String = """
    {"version": 2, "cards": [{
      "id": "a", "shop": "Bread Box", "symbol": "bag.fill", "theme": "plum",
      "barcode": {"format": "ean8", "number": "20451745"},
      "balance": {"amount": 12.3, "currency": "EUR"}, "isFavorite": true, "awaitsActivation": false,
      "messages": [{"id": "00000000-0000-0000-0000-000000000001", "text": "Hello", "date": 0, "isRead": false}],
      "visits": [{"date": 0, "weekday": 2, "isWeekend": false, "hour": 0}]}]}
    """

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  private func launch(with text: String? = nil) throws -> CardLibrary {
    if let text { try Data(text.utf8).write(to: file) }
    return CardLibrary(store: CardStore(folder: folder)) { self.reloads += 1 }
  }

  private func stored() throws -> String { try String(contentsOf: file, encoding: .utf8) }

  @Test func cardsSurviveARestart() throws {
    let (library, samples) = (try launch(), LoyaltyCard.samples)
    #expect(library.cards.isEmpty && library.loadFailure == nil)
    library.add(samples)
    #expect(try launch().cards == samples)
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["cards.json"])
  }

  @Test func theFirstVersionOpensAndIsRewrittenOnlyByAChange() throws {
    let library = try launch(with: Self.firstVersion)
    var expected = LoyaltyCard(
      id: "coffee", shop: "Corner Café", symbol: "mug", theme: .coffee,
      balance: Balance(amount: 240))
    #expect(library.cards == [expected])
    #expect(try stored() == Self.firstVersion)

    library.change("coffee") { $0.isFavorite = true }
    expected.isFavorite = true
    #expect(try stored().contains(#""version":2"#))
    #expect(try launch().cards == [expected])
  }

  @Test func theSecondVersionOpens() throws {
    let card = try #require(launch(with: Self.secondVersion).cards.first)
    #expect(try card.barcode == Barcode("20451745"))
    #expect(card.balance?.amount == Decimal(string: "12.3"))
    #expect(card.isFavorite && card.unreadCount == 1 && card.visits.map(\.weekday) == [2])
  }

  @Test(arguments: [
    ("", CardStore.Failure.damaged), (String(secondVersion.prefix(80)), .damaged),
    ("[{}]", .damaged),
    (secondVersion.replacing("20451745", with: "204"), .damaged),
    (#"{"version": 3, "shelves": []}"#, .tooNew),
  ])
  func anUnreadableStoreIsReportedAndKept(text: String, failure: CardStore.Failure) throws {
    let library = try launch(with: text)
    #expect(library.loadFailure == failure.errorDescription)
    library.add(LoyaltyCard.samples)
    #expect(throws: failure) { try library.save(CardDraft(.sample)) }
    #expect(library.changeFailure == failure.errorDescription)
    #expect(try stored() == text && library.cards.isEmpty && reloads == 0)
  }

  @Test func aStoreThatIsDamagedAfterLaunchIsKeptToo() throws {
    let library = try launch(with: Self.secondVersion)
    try Data("{".utf8).write(to: file)
    library.delete("a")
    #expect(try stored() == "{" && library.cards.count == 1 && library.changeFailure != nil)
  }

  @Test func aChangeThatCannotBeWrittenIsNotShown() {
    let library = CardLibrary(store: CardStore(folder: folder.appending(path: "absent"))) {
      self.reloads += 1
    }
    library.add([.sample])
    #expect(library.cards.isEmpty && library.changeFailure != nil && reloads == 0)
  }

  @Test func widgetsReloadOnlyWhenSomethingChanged() throws {
    let library = try launch(with: Self.secondVersion)
    try library.save(CardDraft(library.cards[0]))
    library.change("a") { $0.isFavorite = true }
    library.delete("absent")
    library.add(library.cards)
    #expect(try reloads == 0 && stored() == Self.secondVersion)
    library.change("a") { $0.markMessagesRead() }
    #expect(reloads == 1)
    library.delete("a")
    #expect(reloads == 2 && library.cards.isEmpty)
  }

  @Test func aMessageReachesItsCardOnceAndOutlivesAnOpenForm() throws {
    let library = try launch(with: Self.secondVersion)
    var draft = CardDraft(library.cards[0])
    let url = try #require(URL(string: "wallet://message/2045%201745?text=Free%20roll"))
    for _ in 1...2 { #expect(library.follow(try #require(DeepLink(url))) == "a") }
    #expect(library.follow(.message(number: "1", text: "Stray")) == nil)
    draft.shop = "Bread Bin"
    try library.save(draft)
    #expect(library.cards.map(\.shop) == ["Bread Bin"])
    #expect(library.cards[0].messages.map(\.text) == ["Free roll", "Hello"])
  }
}
