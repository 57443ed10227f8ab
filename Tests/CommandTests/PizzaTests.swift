import Foundation
import Testing

@Suite struct PizzaTests {
  private let pizza: String = Workshop.repository.appending(path: "Examples/Pizza").path

  private func words(after steps: String, at size: String = "large") throws -> [String] {
    let shot = try Workshop().render([
      pizza, "--subject", "PizzaApp", "--text-size", size, "--appearance", "light", "--steps",
      steps,
    ]).shots[0]
    return shot.elements.filter { $0.role == "text" && (0...shot.height).contains($0.frame[1]) }
      .compactMap(\.text)
  }

  @Test(arguments: ["en_US", "ar_EG"])
  func theAdaptedMenuIsCleanOnTheSmallestAndLargestPhones(locale: String) throws {
    let (run, report) = try Workshop().audit([
      pizza, "--subject", "Adapted,Cart", "--locale", locale, "--device",
      "iPhone SE (1st generation),iPhone 17 Pro Max",
    ])
    #expect(run.status == 0 && report.findings.map(\.message) == [])
    #expect(
      report.accepted.map { "\($0.rule) \($0.source?.prefix { $0 != ":" } ?? "")" } == [
        "text-truncated Header.swift"
      ])
    #expect(report.verdicts.map(\.largerText) == ["pass", "pass"])
  }

  @Test func theOthersFailEachForItsOwnReason() throws {
    let (run, report) = try Workshop().audit([
      pizza, "--subject", "Fixed fonts,Scaling fonts", "--text-size",
      "large,accessibility3,accessibility5", "--appearance", "light",
    ])
    #expect(run.status == 1 && report.verdicts.map(\.largerText) == ["fail", "fail"])
    #expect(report.rules(of: "Fixed fonts") == ["fixed-font"])
    #expect(report.rules(of: "Scaling fonts") == ["text-truncated", "broken-word", "text-clipped"])
  }

  @Test func anOrderAddsUp() throws {
    #expect(
      try words(after: "tap add Margherita; tap add Margherita; tap add Flat white; tap Cart")
        .contains("€22.50"))
    #expect(
      try words(after: "tap city; tap Lisbon").prefix(5) == [
        "Lisbon", "1,250", "Pizza", "Desserts", "Drinks",
      ])
  }

  @Test func theCategorySurvivesAChangeOfSizeAndFollowsTheScrolling() throws {
    for steps in ["size large; tap Desserts", "tap category; tap Desserts", "scroll to Berry tart"]
    {
      #expect(
        try words(after: steps, at: "accessibility3").dropFirst(2).prefix(2).contains("Desserts"),
        "\(steps)")
    }
  }
}
