import Foundation
import TestSupport
import Testing
import VitrineModel

@testable import VitrineSnapshots

@Suite struct ChangeTests {
  private func text(
    _ words: String, x: Double = 0, y: Double = 0, width: Double = 50, size: Double = 17,
    lines: Int = 1, isCut: Bool = false
  ) -> Element {
    var element = Element(
      role: .text, frame: CGRect(x: x, y: y, width: width, height: 20), text: words)
    (element.fontSize, element.lines, element.isTruncated) = (size, lines, isCut)
    return element
  }

  private func words(_ old: [Element], _ new: [Element]) -> [String] {
    Change.list(from: old.map(Mark.init), to: new.map(Mark.init)).map(\.words)
  }

  @Test func oneSentenceHoldsAllThatHappenedToAnElement() {
    #expect(
      words([text("Title")], [text("Title", y: 4, isCut: true)]) == [
        "“Title” moved 4 pt down and is now cut off"
      ])
    #expect(
      words([text("Title", isCut: true)], [text("Title", size: 15, lines: 2)]) == [
        "“Title” went from 17 to 15 pt type, went from 1 line to 2 and is no longer cut off"
      ])
  }

  @Test func growingFromAnEdgeOrTheMiddleIsNotMoving() {
    for x in [0.0, -5, -10] {
      #expect(
        words([text("A")], [text("A", x: x, width: 60)]) == [
          "“A” went from 50 × 20 pt to 60 × 20 pt"
        ])
    }
  }

  @Test func newWordsInTheSamePlaceAreTheSameText() {
    #expect(words([text("One")], [text("Two", width: 60)]) == ["“One” became “Two”"])
    #expect(words([text("One")], [text("Two", y: 100)]) == ["“One” is gone", "“Two” is new"])
  }

  @Test func aChangeLateInALongTextIsQuoted() {
    let start = String(repeating: "word ", count: 10)
    #expect(
      words([text(start + "today")], [text(start + "tomorrow")]) == [
        "“word word word word word word word word…” became “…tomorrow”"
      ])
  }

  @Test func thingsPushedTogetherShareASentenceAfterTheCause() {
    let rows = ["A", "B", "C", "D"].enumerated()
    let new = rows.map { text($1, x: -2, y: Double($0 + 1) * 30) } + [text("Banner", isCut: true)]
    #expect(
      words(rows.map { text($1, y: Double($0) * 30) }, new) == [
        "“Banner” is new and is cut off", "“A”, “B” and 2 more moved 30 pt down and 2 pt left",
      ])
  }

  @Test func removingOneOfManyAlikeBlamesOnlyThatOne() {
    let all = (0..<3).map { text("0", y: Double($0) * 30) }
    #expect(words(all, Array(all.dropFirst())) == ["“0” is gone"])
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func orderAloneIsNoChange(seed: UInt64) {
    var dice = SeededGenerator(seed: seed)
    let elements = (0..<12).map { _ in
      text("\(Int.random(in: 0..<4, using: &dice))", y: .random(in: 0..<300, using: &dice))
    }
    #expect(words(elements, elements.shuffled(using: &dice)) == [])
  }
}
