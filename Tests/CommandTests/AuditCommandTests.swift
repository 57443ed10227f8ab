import Foundation
import Testing

@Suite struct AuditCommandTests {
  private let quick: [String] = ["--text-size", "large,accessibility3", "--appearance", "light"]

  private func card(before: String = "", width: Int = 150, after: String = "") -> String {
    """
    import SwiftUI
    \(before)
    struct Card: View {
      var body: some View {
        Text("R&D <50%> [a]").lineLimit(1).frame(width: \(width)) \(after)
      }
    }
    #Preview("Card") { Card() }
    """
  }

  private let sentence: String =
    "Card: “R&D <50%> [a]” is cut to “R&D <…”, from accessibility3 on. Let it wrap, or give it room by stacking or dropping its neighbours at large sizes."

  @Test func aFindingReadsLikeACompilersError() throws {
    let shop = try Workshop(["Card.swift": card()])
    let (run, report) = try shop.audit(quick)
    #expect(run.status == 1)
    #expect(
      run.output.hasPrefix(
        "Card.swift:5: error: \(sentence) [text-truncated]\nLarger Text (200%)  fail: Card\n1 error and 0 warnings in 2 pictures"
      ))
    #expect(
      try shop.audit(quick).run.status == 1, "a report with findings is still Vitrine's to replace")
    #expect(
      report.findings.map { [$0.source, $0.textSize, "\($0.shots)"] } == [
        ["Card.swift:5", "accessibility3", "[1]"]
      ])
  }

  @Test func theIslandsFixedSizeIsNotTheAppsFault() throws {
    let ferry = Workshop.repository.appending(path: "Tests/Fixtures/LiveActivity").path
    let report = try Workshop().audit([ferry, "--subject", "compact"] + quick).report
    #expect(report.findings.map(\.rule) == [])
  }

  @Test func aPreviewWithNoBackgroundIsBlamedOnItsFirstView() throws {
    let shop = try Workshop([
      "Bare.swift": """
      import SwiftUI
      import WidgetKit
      struct Bare: PreviewProvider {
        static var previews: some View {
          Text("Hi").previewContext(WidgetPreviewContext(family: .systemSmall))
        }
      }
      """
    ])
    #expect(
      try shop.audit(quick).report.findings.map { [$0.rule, $0.source] } == [
        ["missing-container-background", "Bare.swift:5"]
      ])
  }

  @Test func eachFormatKeepsTheTextAsText() throws {
    let shop = try Workshop(["A, B.swift": card()])
    func output(_ format: String) throws -> String {
      try shop.vitrine(["audit", "--format", format] + quick).output
    }
    #expect(
      try output("github").hasPrefix(
        "::error file=A%2C B.swift,line=5,title=text-truncated::\(sentence.replacing("%", with: "%25"))\n"
      ))
    #expect(
      try output("junit").contains(
        "<failure message=\"A, B.swift:5: error: Card: “R&#38;D &#60;50%&#62; [a]”"))

    let sarif = try #require(
      JSONSerialization.jsonObject(with: Data(output("sarif").utf8)) as? [String: Any])
    let results = try #require(
      (sarif["runs"] as? [[String: Any]])?[0]["results"] as? [[String: Any]])
    #expect(
      results.map { ($0["message"] as? [String: String])?["text"] } == [
        sentence.replacing("[a]", with: "\\[a\\]")
      ])
    #expect("\(results[0]["locations"] ?? "")".contains("A,%20B.swift"))
  }

  @Test func aBaselineSurvivesMovedLinesButNotAWorseFault() throws {
    let shop = try Workshop(["Card.swift": card()])
    let options = [
      "--baseline", "accepted.json", "--text-size", "large,accessibility1,accessibility3",
      "--appearance", "light",
    ]
    #expect(
      try shop.vitrine(["audit"] + options).complaints == [
        "error: no baseline at 'accepted.json'; make one with --update-baseline"
      ])
    #expect(try shop.audit(options + ["--update-baseline"]).run.status == 0)

    try shop.write("Card.swift", card(before: "\n\n\n").replacing("\n", with: "\r\n"))
    let (run, report) = try shop.audit(options)
    #expect(
      run.status == 0 && report.accepted.map(\.by) == ["baseline"]
        && report.verdict(of: "Card") == "fail")

    try shop.write("Card.swift", card(after: "\n.font(.largeTitle)"))
    #expect(try shop.audit(options).run.status == 1)

    try shop.write("Card.swift", card(width: 380))
    #expect(try shop.audit(options).run.output.contains("No longer found: 1 in the baseline."))
  }

  @Test func aBaselineOfTheFirstVersionOpens() throws {
    let stored = #"""
      {"version": 1, "accepted": [{
        "rule": "text-truncated", "severity": "error", "subjects": ["Card"], "textSize": "accessibility3",
        "file": "Card.swift", "code": "Text(\"R&D <50%> [a]\").lineLimit(1).frame(width: 150)"
      }]}
      """#
    let shop = try Workshop(["Card.swift": card(), "accepted.json": stored])
    let (run, report) = try shop.audit(quick + ["--baseline", "accepted.json"])
    #expect(run.status == 0 && report.accepted.map(\.by) == ["baseline"])
  }

  @Test func aBaselineNeverReplacesAnotherFile() throws {
    let shop = try Workshop(["Card.swift": card(), "package.json": "{}"])
    #expect(
      try shop.vitrine(["audit", "--baseline", "package.json", "--update-baseline"]).status == 2)
    #expect(try shop.read("package.json") == "{}")
  }

  @Test(arguments: [
    ("", "// vitrine:ignore text-truncated - the name is on the next screen"),
    ("// vitrine:ignore overlap, text-truncated", ""),
  ])
  func aCommentMarksAFaultAsDeliberate(before: String, after: String) throws {
    let (run, report) = try Workshop(["Card.swift": card(before: before, after: after)]).audit(
      quick)
    #expect(
      run.status == 0 && report.accepted.map(\.by) == ["comment"]
        && report.verdict(of: "Card") == "pass")
  }

  @Test func aRuleIsNamedExactly() throws {
    let shop = try Workshop(["Card.swift": card()])
    #expect(try shop.audit(quick + ["--disable", "text-truncated"]).run.status == 0)
    try shop.write("Card.swift", card(after: "// vitrine:ignore text-truncate"))
    #expect(
      try shop.vitrine(["audit"] + quick).complaints
        == [
          "error: Card.swift:5: in a vitrine:ignore comment, no rule 'text-truncate'; did you mean 'text-truncated'?"
        ])
  }

  @Test func whatCannotBeDrawnDoesNotPass() throws {
    let shop = try Workshop([
      "A.swift": "import SwiftUI\n#Preview(\"Broken\") { Text([String]()[0]) }"
    ])
    let (run, report) = try shop.audit(quick + ["--format", "junit"])
    #expect(run.status == 2 && report.verdict(of: "Broken") == "unknown")
    #expect(run.output.contains("tests=\"1\" failures=\"0\" errors=\"1\""))
  }

  @Test func longTextAndVisionAreVariants() throws {
    let shop = try Workshop([
      "A.swift":
        "import SwiftUI\n#Preview(\"A\", traits: .sizeThatFitsLayout) { Text(\"Add card\"); Text(verbatim: \"Add\") }"
    ])
    let shots = try shop.render(
      Workshop.once + ["--locale", "pseudo", "--vision", "normal,20/200"]
    ).shots
    #expect(shots.map(\.image) == ["A/large-light-en_XA.png", "A/large-light-20-200-en_XA.png"])
    #expect(shots[0].words == ["ÁÁÁÁÁdd cááááárd", "Add"])
    #expect(
      try shots.map { try shop.picture(of: $0).pixels.contains(0xFF00_0000) } == [true, false])
  }
}
