import Foundation
import VitrineModel

extension TextLayout {
  /// Few enough that a patch lies on one background, and enough to hold a full stroke.
  private static let clustersInPatch: Int = 3
  /// In ems.
  private static let descenderDepth: CGFloat = 0.2

  /// Boxes around the ink, with the lines aligned in `frame`.
  package func patches(in frame: CGRect) -> [Inspection.Patch] {
    placedStretches(in: frame).flatMap { stretch, origin in
      let (text, all) = (stretch.text, stretch.clusters)
      let font = self.text.spans[stretch.span].font.scaled(by: fontScale)
      let words = all.split {
        text.shaped.clusters[$0].isSpace || text.shaped.clusters[$0].isNewline
      }
      return words.flatMap { word in
        stride(from: word.lowerBound, to: word.upperBound, by: Self.clustersInPatch).map { start in
          let range = start..<min(start + Self.clustersInPatch, word.upperBound)
          let scalars = text.shaped.clusters[range].map(\.scalar)
          let depth =
            scalars.contains(where: "gjpqy".unicodeScalars.contains) ? Self.descenderDepth : 0
          let before =
            stretch.level.isMultiple(of: 2)
            ? all.lowerBound..<range.lowerBound : range.upperBound..<all.upperBound
          return Inspection.Patch(
            box: CGRect(
              x: origin.x + text.width(of: before), y: origin.y - font.metrics.capHeight,
              width: text.width(of: range), height: font.metrics.capHeight + depth * font.size),
            hasLetters: scalars.contains {
              $0.properties.isAlphabetic || $0.properties.numericType != nil
            })
        }
      }
    }
  }

  /// The text as it shows, with its ellipsis.
  package var shownText: String {
    guard let last = lines.last, let cut = last.cut else { return string(of: 0..<text.count) }
    return string(of: 0..<last.head.upperBound) + "…" + string(of: cut.tail)
  }

  /// The first word that had to be split over two lines.
  package var brokenWord: (word: String, width: CGFloat)? {
    let clusters = text.shaped.clusters
    guard
      let split = lines.dropFirst().map(\.head.lowerBound).first(where: {
        $0 < clusters.count && !clusters[$0].canBreakBefore && !clusters[$0 - 1].isNewline
      })
    else { return nil }
    let start = (0..<split).last { clusters[$0].canBreakBefore } ?? 0
    let end = (split..<clusters.count).first { clusters[$0].canBreakBefore } ?? clusters.count
    let word = text.trimmed(start..<end)
    return (string(of: word), text.width(of: word))
  }

  private func string(of range: Range<Int>) -> String {
    let counts = text.shaped.clusters.map(\.characterCount)
    let characters = text.spans.map(\.string).joined()
      .dropFirst(counts[..<range.lowerBound].reduce(0, +)).prefix(counts[range].reduce(0, +))
    return String(characters)
  }
}
