import Foundation
import VitrineModel

/// A picture cut into bands of rows, each with the items that touch it.
///
/// A band stays in the processor's cache from its first fill until it is compressed; a whole picture
/// would go out to memory and back for each layer.
struct Bands {
  /// Of each band but the last.
  let rowCount: Int
  let items: [[DrawItem]]

  private static let bytes: Int = 512 << 10
  /// Tracing a path again for each band is cheap only while there are few segments.
  private static let retraceLimit: Int = 4000

  init(_ items: [DrawItem], width: Int, height: Int, scale: CGFloat) {
    let rows = max(16, Self.bytes / (4 * width))
    var dealer = Dealer(
      count: (height + rows - 1) / rows, height: CGFloat(rows) / scale, scale: scale)
    let dealt = dealer.deal(items)
    (rowCount, self.items) =
      dealer.retraced <= Self.retraceLimit ? (rows, dealt) : (height, [items])
  }

  private struct Dealer {
    let count: Int
    /// In points.
    let height: CGFloat
    let scale: CGFloat
    var retraced: Int = 0

    mutating func deal(_ items: [DrawItem]) -> [[DrawItem]] {
      var bands = [[DrawItem]](repeating: [], count: count)
      for item in items where retraced <= Bands.retraceLimit {
        if case .group(let effect, let members) = item, effect.treatsItemsSeparately {
          for (index, own) in deal(members).enumerated() where !own.isEmpty {
            bands[index].append(.group(effect, own))
          }
          continue
        }
        let touched = indices(touching: item.bounds)
        for index in touched { bands[index].append(item) }
        if !touched.isEmpty {
          retraced += weight(of: item, scale: scale) * max(touched.count - 1, 1)
        }
      }
      return bands
    }

    /// With a point to spare, for smoothing.
    private func indices(touching box: CGRect) -> Range<Int> {
      guard !box.isNull else { return 0..<0 }
      func index(_ y: CGFloat, _ rule: FloatingPointRoundingRule) -> Int {
        Int((y / height).rounded(rule).clamped(to: 0...CGFloat(count)))
      }
      return index(box.minY - 1, .down)..<index(box.maxY + 1, .up)
    }

    private func weight(of item: DrawItem, scale: CGFloat) -> Int {
      func total(_ items: [DrawItem], scale: CGFloat) -> Int {
        items.reduce(0) { $0 + weight(of: $1, scale: scale) }
      }
      let tooMuch = Bands.retraceLimit + 1
      return switch item {
      case .fill(let outline, _, _): outline.segments.count
      case .stroke(let outline, _, let stroke):
        outline.segments.count + Int(min(stroke.dashCount(around: outline), CGFloat(tooMuch)))
      case .glyphs(let run, _): run.size * scale > Surface.largestCachedGlyph ? tooMuch : 1
      case .image: 1
      // These need the rows around them.
      case .group(.blur, _), .group(.shadow, _), .group(.frost, _): tooMuch
      case .group(.transform(let change), let items):
        total(items, scale: scale * change.longestStretch)
      case .group(.mask(let mask), let items): total(mask + items, scale: scale)
      case .group(_, let items): total(items, scale: scale)
      }
    }
  }
}

extension Effect {
  /// Whether leaving out an item changes nothing beyond that item's own bounds.
  fileprivate var treatsItemsSeparately: Bool {
    switch self {
    case .clip, .tinting, .marked, .layer, .recolor: true
    case .transform, .mask, .shadow, .blur, .frost: false
    }
  }
}
