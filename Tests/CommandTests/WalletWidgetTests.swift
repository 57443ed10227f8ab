import Foundation
import Testing

@Suite struct WalletWidgetTests {
  private let wallet: WalletFixture

  init() throws {
    wallet = try WalletFixture(store: WalletFixture.everyFormat)
  }

  /// The small widget, and then the medium one.
  private func cards(_ options: String...) throws -> [ReportFile.Shot] {
    try wallet.shots(["--subject", "cards"] + options)
  }

  @Test func byHandShowsOneCardWhenSmallAndFourWhenMedium() throws {
    let shots = try cards("--set", "mode=manual", "--set", "cards=qr,Bread Box 0,aztec,ean8")
    #expect(shots.map(\.linkedCards) == [["qr"], ["qr", "ean13", "aztec", "ean8"]])
  }

  @Test func theListBelongsToTheByHandMode() throws {
    let run = try wallet.run("render", ["--subject", "cards", "--set", "cards=qr"])
    #expect(run.status == 2 && run.errors.contains("mode"))
  }

  @Test func aDeletedCardLeavesTheOthersOrANotice() throws {
    let shots = try cards("--set", "mode=manual", "--set", "cards=gone,qr")
    #expect(shots[0].words.first == "Card deleted" && shots[1].linkedCards == ["qr"])
    #expect(try cards("--set", "mode=manual")[0].words.first == "Pick a card")
  }

  @Test func smartFollowsTheWeekAndMostRecentTheLastVisit() throws {
    #expect(try cards("--at", "2026-03-03T18:00")[0].linkedCards == ["ean8"])
    #expect(try cards("--at", "2026-03-07T11:00")[0].linkedCards == ["upcA"])
    #expect(
      try cards("--at", "2026-03-03T18:00", "--set", "mode=recent")[0].linkedCards == ["upcA"])
  }

  @Test func smartNeedsOneReloadADay() throws {
    let options = ["--subject", "barcode", "--for", "48h", "--pictures", "0"]
    try #require(wallet.run("timeline", options).status == 0)
    let timeline = try wallet.shop.report().timelines[0]
    #expect(timeline.reloadWords == ["09:41 added", "09:00 after", "09:00 after"])
    #expect(timeline.entries.count > 6)
  }

  @Test(arguments: ["ean13", "qr"])
  func theBarcodeWidgetSaysWhatWantsAttention(card: String) throws {
    let shot = try wallet.shots([
      "--subject", "barcode", "--set", "mode=manual", "--set", "card=\(card)",
    ])[0]
    #expect(shot.words.dropFirst() == ["1,875 points", "Activate at the till", "1 unread"])
    #expect(shot.linkedCards == [card])
  }

  @Test func withNoCardsOnlyTheGalleryShowsSamples() throws {
    let options = ["--subject", "cards", "--family", "systemSmall"]
    let empty = try WalletFixture()
    #expect(try empty.shots(options)[0].words.first == "No cards")
    #expect(try empty.shots(options + ["--state", "snapshot"])[0].linkedCards == ["coffee"])
    #expect(try WalletFixture(store: "[{").shots(options)[0].words.first == "Can’t load")
  }
}
