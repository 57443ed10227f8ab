import Foundation
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@Suite struct TextPropertyTests {
  private struct Sample {
    let spans: [TextSpan]
    let width: CGFloat

    private static let words: [String] = [
      "a", "office", "Donaudampfschiff", " ", " ", " ", "\n", "\r\n", "\t", "-", "12:30", "مرحبا",
      "שלום",
      "日本語", "สวัสดี", "क्षि", "e\u{301}", "👩‍👩‍👧", "🇩🇪", "\u{202E}", "\u{200D}", "\0", "\u{10FFFF}",
    ]

    init(seed: UInt64) {
      var random = SeededGenerator(seed: seed)
      spans = (0...Int.random(in: 0...2, using: &random)).map { _ in
        let words = (0..<Int.random(in: 0...9, using: &random)).map { _ in
          Self.words.randomElement(using: &random)!
        }
        return TextSpan(words.joined(), font: TextFont(size: .random(in: 9...40, using: &random)))
      }
      width = .random(in: 0...300, using: &random)
    }

    func typesetter(_ change: (inout TextOptions) -> Void = { _ in }) -> Typesetter {
      var options = TextOptions()
      change(&options)
      return Typesetter(spans: spans, options: options)
    }
  }

  @Test func wrappingKeepsEveryCharacterWithinTheWidth() {
    for seed in Seeds.first(150) {
      let sample = Sample(seed: seed)
      let (wrapped, whole) = (
        sample.typesetter().layout(width: sample.width), sample.typesetter().layout()
      )
      #expect(!wrapped.isTruncated && wrapped.size.width <= sample.width + 1 / 3, "seed \(seed)")
      #expect(wrapped.lineCount >= whole.lineCount, "seed \(seed)")
      #expect(
        wrapped.charactersPerLine.reduce(0, +) == whole.charactersPerLine.reduce(0, +),
        "seed \(seed)")
    }
  }

  @Test func textFitsTheSizeThatItAskedFor() {
    for seed in Seeds.first(150) {
      let typesetter = Sample(seed: seed).typesetter()
      let ideal = typesetter.layout()
      let again = typesetter.layout(width: ideal.size.width, height: ideal.size.height)
      #expect(!again.isTruncated && again.size == ideal.size, "seed \(seed)")
    }
  }

  @Test(arguments: [TextOptions.Truncation.head, .middle, .tail])
  func limitsAreKept(truncation: TextOptions.Truncation) {
    for seed in Seeds.first(60) {
      let sample = Sample(seed: seed)
      let layout = sample.typesetter {
        ($0.lineLimit, $0.minimumScale, $0.truncation) = (2, 0.5, truncation)
      }.layout(width: sample.width)
      #expect(layout.lineCount <= 2 && (0.5...1).contains(layout.fontScale), "seed \(seed)")
      #expect(!layout.isTruncated || layout.fontScale == 0.5, "seed \(seed)")
      let pieces = layout.pieces(in: CGRect(origin: .zero, size: layout.size))
      #expect(pieces.allSatisfy { $0.origin.x.isFinite && $0.width.isFinite }, "seed \(seed)")
    }
  }
}
