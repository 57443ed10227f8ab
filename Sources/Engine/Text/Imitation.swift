import Foundation
import VitrineModel

/// How a run's glyphs are spaced and drawn so as to take the room that iOS's font would.
struct Imitation: Sendable {
  /// The size to draw the glyphs at.
  let glyphSize: CGFloat
  private(set) var distortion: GlyphRun.Distortion = GlyphRun.Distortion()
  /// Moves the glyphs down.
  private(set) var drop: CGFloat = 0
  private let size: CGFloat
  private let stretch: CGFloat
  private let spacing: Spacing

  private enum Spacing: Sendable {
    /// The font's own advances, multiplied.
    case own(factor: CGFloat)
    /// The same advance, in points, for everything.
    case fixed(CGFloat)
    case system(WidthModel)
  }

  /// Inter's capitals and small letters are both about 3% taller than San Francisco's.
  private static let interScale: CGFloat = 0.9695

  init(run: ShapedText.Run, font: TextFont) {
    size = font.size
    stretch = font.stretch
    distortion.width = font.stretch
    switch (run.role, run.choice.imitates) {
    case (.emoji, _):
      // Others measured emoji on iOS a quarter larger up to 16 points, and true to size from 24.
      let side = max(size, min(1.25 * size, 0.5 * size + 12))
      // Noto's drawings are about 120 pixels tall for an em of 109.
      glyphSize = side * 109 / 120
      // Fits advances of 21.2, 23, 25.1, 45 and 65 points at sizes 15, 17, 20, 40 and 60.
      spacing = .fixed(side + min(0.155 * size, 5))
    case (.chosen, .standard), (.chosen, .rounded):
      glyphSize = run.choice.isStandIn ? size * Self.interScale : size
      if let pen = run.choice.rounding?.pen {
        // The glyphs shrink by what the pen adds around them.
        distortion.pen = pen
        distortion.height = 1 - pen / SystemFontMetrics.capHeight
        distortion.width *= 1 - pen / 2
        drop = -pen / 2 * glyphSize
      }
      spacing = .system(
        WidthModel(
          size: size, weight: run.choice.weight, isRounded: run.choice.imitates == .rounded,
          hasTabularDigits: font.face.hasTabularDigits))
    case (.chosen, .monospaced) where run.choice.isStandIn:
      // SF Mono is measured at 0.618 ems a character; JetBrains Mono has 0.6.
      glyphSize = size * Self.interScale
      spacing = .own(factor: 0.61816 / 0.6)
    case (.chosen, .serif) where run.choice.isStandIn:
      // One measured string of New York is this much narrower than Noto Serif.
      glyphSize = size * 0.95
      spacing = .own(factor: 0.935)
    case (.chosen, _), (.fallback, _):
      glyphSize = size
      spacing = .own(factor: 1)
    }
  }

  /// `next` is the character after the cluster, if it is in the same run.
  func advance(of cluster: ShapedText.Cluster, before next: Unicode.Scalar?) -> CGFloat {
    switch spacing {
    case .own(let factor):
      cluster.advance * factor * size * stretch
    case .fixed(let advance):
      advance
    case .system(let model):
      size * stretch
        * model.advance(
          of: cluster.scalar, nominal: cluster.nominalAdvance,
          kerning: kerning(of: cluster, before: next, in: model))
    }
  }

  /// Centres a cluster's drawing, widened by a factor, in the room that it was given.
  func inset(of cluster: ShapedText.Cluster, widening: CGFloat) -> CGFloat {
    // Noto's bitmaps are 136 pixels wide, whatever advance the shaper gives them.
    let ems: CGFloat = if case .fixed = spacing { 136 / 109 } else { cluster.nominalAdvance }
    return (room(for: cluster) - ems * glyphSize * distortion.width * widening) / 2
  }

  /// Around a cluster's drawing, from the left end of its baseline. Null for a blank.
  func ink(of cluster: ShapedText.Cluster) -> CGRect {
    guard !cluster.ink.isNull else { return .null }
    let widening = widening(of: cluster)
    // The shaper knows only the size of an emoji's bitmap, which has a margin.
    let ems =
      if case .fixed = spacing { CGRect(x: 0.08, y: -0.88, width: 1.09, height: 1.08) } else {
        cluster.ink
      }
    let (across, down) = (glyphSize * distortion.width * widening, glyphSize * distortion.height)
    return CGRect(
      x: inset(of: cluster, widening: widening) + ems.minX * across, y: drop + ems.minY * down,
      width: ems.width * across, height: ems.height * down)
  }

  /// More than 1 for a broad sign, such as %, that would otherwise stand apart from its neighbours.
  func widening(of cluster: ShapedText.Cluster) -> CGFloat {
    guard cluster.nominalAdvance > 0.7, case .system = spacing, !cluster.isSpace,
      !cluster.scalar.properties.isAlphabetic
    else { return 1 }
    let factor = room(for: cluster) / (cluster.nominalAdvance * size * stretch)
    return factor > 1.08 ? factor : 1
  }

  /// San Francisco lifts a colon between digits, as in a time, to their middle.
  func lift(at index: Int, in clusters: [ShapedText.Cluster]) -> CGFloat {
    guard clusters[index].scalar == ":", case .system = spacing, index > 0,
      index + 1 < clusters.count,
      [index - 1, index + 1].allSatisfy({ ("0"..."9").contains(clusters[$0].scalar) })
    else { return 0 }
    return (SystemFontMetrics.capHeight - SystemFontMetrics.xHeight) / 2 * size
  }

  /// The advance without kerning.
  private func room(for cluster: ShapedText.Cluster) -> CGFloat {
    switch spacing {
    case .fixed(let advance): advance
    case .own(let factor): cluster.nominalAdvance * factor * size * stretch
    case .system(let model):
      model.advance(of: cluster.scalar, nominal: cluster.nominalAdvance, kerning: 0) * size
        * stretch
    }
  }

  private func kerning(
    of cluster: ShapedText.Cluster, before next: Unicode.Scalar?, in model: WidthModel
  ) -> Double {
    let shaped = Double(cluster.advance - cluster.nominalAdvance)
    return next.map { model.kerning(between: cluster.scalar, and: $0, shaped: shaped) } ?? shaped
  }
}
