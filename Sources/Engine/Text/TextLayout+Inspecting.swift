import Foundation
import VitrineModel

extension TextLayout {
  /// Few enough that a patch lies on one background, and enough to hold a full stroke.
  private static let clustersInPatch: Int = 3

  /// Boxes around the ink, with the lines aligned in `frame`.
  package func patches(in frame: CGRect) -> [Inspection.Patch] {
    placedStretches(in: frame).flatMap { stretch, origin in
      let (text, all, clusters) = (stretch.text, stretch.clusters, stretch.text.shaped.clusters)
      func ink(at index: Int) -> CGRect {
        let before =
          stretch.level.isMultiple(of: 2) ? all.lowerBound..<index : index + 1..<all.upperBound
        return text.imitations[clusters[index].run].ink(of: clusters[index])
          .offsetBy(dx: origin.x + text.width(of: before), dy: origin.y)
      }
      return all.split { clusters[$0].ink.isNull }.flatMap { word in
        stride(from: word.lowerBound, to: word.upperBound, by: Self.clustersInPatch).map { start in
          let range = start..<min(start + Self.clustersInPatch, word.upperBound)
          return Inspection.Patch(
            box: range.reduce(.null) { $0.union(ink(at: $1)) },
            hasLetters: clusters[range].contains {
              $0.scalar.properties.isAlphabetic || $0.scalar.properties.numericType != nil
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
