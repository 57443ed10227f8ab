import SwiftUI
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@testable import VitrineFoundation

/// Whatever text an app or its resources hold, nothing traps or stalls.
@Suite struct ParserFuzzTests {
  @Test func markdownLosesNoWords() {
    let sample = "**bold _both_** ~~gone~~ `co*de` [link *it*](x) \\* ***all***"
    for text in Mutations.of(sample, count: 300) {
      let runs = InlineMarkdown.runs(in: text)
      let kept = runs.map { $0.text + ($0.link ?? "") }.joined()
      #expect(text.contains("](") || kept.filter(\.isLetter) == text.filter(\.isLetter), "\(text)")
    }
  }

  @Test(arguments: [
    ("strings", #""k" = "%2$@ of %1$5lld, %.2f%%";"#),
    (
      "xcstrings",
      #"""
      {"sourceLanguage": "en", "strings": {"k": {"localizations": {"en": {
      "stringUnit": {"value": "%#@n@ %2$@"}, "substitutions": {"n": {"argNum": 1, "formatSpecifier": "lld",
      "variations": {"plural": {"other": {"stringUnit": {"value": "%arg and %d"}}}}}}}}}}}
      """#
    ),
  ])
  func stringTables(kind: String, sample: String) throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(scratchName()).\(kind)")
    defer { try? FileManager.default.removeItem(at: file) }
    let arguments = ([3, "b", 0.5] as [any CVarArg]).map { LocalizedArgument($0) }
    func words(_ table: String) throws -> String? {
      try Data(table.utf8).write(to: file)
      return (try? StringsFile.phrases(in: file, language: "en"))?["en"]?["k"].map {
        Translation(phrase: $0).pieces(numbers: arguments.map(\.number))
          .filled(with: arguments, locale: nil)
      }
    }
    #expect(try words(sample)?.contains("3") == true)
    for text in Mutations.of(sample, count: 200) {
      #expect(try words(text)?.count ?? 0 < 100_000, "\(text)")
    }
  }

  /// Notes are shared, so a test that makes one must not run beside those that read them.
  @MainActor @Test func htmlOnlyShrinks() throws {
    let sample = "<p>A &amp; B&#x1F600;&#233;<br/><!-- no --><style>x</style></p>"
    for text in Mutations.of(sample, count: 60) {
      let read = try NSAttributedString(
        data: Data(text.utf8), options: [.documentType: NSAttributedString.DocumentType.html],
        documentAttributes: nil)
      #expect(read.string.utf8.count <= text.utf8.count, "\(text)")
    }
  }

  @Test func pathDataStartsWithAMove() {
    for text in Mutations.of(
      "M1.5 2L 3 4c 0 1 2 3 4 3s 4 2 4 3Q 1 1 2 2t 1 1a 5 5 0 1 0 8 0z", count: 300)
    {
      guard let first = PathData.outline(text)?.segments.first else { continue }
      if case .move = first {} else { Issue.record("\(text)") }
    }
  }

  @Test func symbolNamesGiveInkOrNothing() {
    for name in Mutations.of("arrow.up.circle.slash.fill.badge.plus", count: 60)
      + Mutations.of("12.square.fill", count: 60)
    {
      #expect(Symbol(name: name)?.inkAspectRatio.isFinite != false, "\(name)")
    }
  }

  @Test(arguments: [Int.min, .max])
  func aSubstitutionMayCountAnArgumentThatIsNotThere(number: Int) throws {
    let file = URL.temporaryDirectory.appending(path: "\(scratchName()).xcstrings")
    defer { try? FileManager.default.removeItem(at: file) }
    let catalog = """
      {"sourceLanguage": "en", "strings": {"k": {"localizations": {"en": {
      "stringUnit": {"value": "%#@n@"},
      "substitutions": {"n": {"argNum": \(number), "stringUnit": {"value": "%d %d"}}}}}}}}
      """
    try Data(catalog.utf8).write(to: file)
    let phrase = try #require(StringsFile.phrases(in: file, language: "en")["en"]?["k"])
    let pieces = Translation(phrase: phrase).pieces(numbers: [3])
    #expect(pieces.filled(with: [.integer(3)], locale: nil) == "%d %d")
  }
}
