import Foundation
import Testing

/// A debug build is slow to audit, so these take a few sizes. `.ci/run` takes them all.
@Suite struct WalletAuditTests {
  private let sizes: [String] = ["--text-size", "large,accessibility3,accessibility5"]

  @Test(arguments: ["Wallet", "WalletWidgetExtension"], ["en_US", "ar_EG"])
  func theAuditFindsNothing(target: String, locale: String) throws {
    let run = try WalletFixture().run("audit", sizes + ["--target", target, "--locale", locale])
    #expect(run.status == 0 && !run.output.contains(": warning: "), "\(run.output)\(run.errors)")
  }

  /// The samples have short names, and never all of a card's signs at once.
  @Test(arguments: [
    ["--subject", "cards,barcode", "--state", "timeline"],
    WalletFixture.app + ["--steps", "open wallet://card/code128"],
  ])
  func longWordsOnBusyCardsStayWhole(options: [String]) throws {
    let store = WalletFixture.everyFormat.replacing("Bread Box", with: "Bakehouse")
    let run = try WalletFixture(store: store).run(
      "audit", sizes + options + ["--appearance", "light"])
    #expect(run.status == 0, "\(run.output)\(run.errors)")
  }
}
