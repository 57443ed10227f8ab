import Foundation
import VitrineModel

/// A stretch of one span on one line, placed and ready to be painted.
package struct TextPiece: Sendable {
  package enum Content: Sendable {
    case glyphs(GlyphRun)
    case attachment(CGRect)
    /// Redacted text.
    case bar(Outline)
  }

  package let span: Int
  /// The left end of its baseline.
  package let origin: CGPoint
  package let width: CGFloat
  package let content: Content
}

extension TextLayout {
  /// Neighbouring clusters of one run that are drawn alike, in reading order.
  struct Stretch {
    let text: SizedText
    let clusters: Range<Int>
    let span: Int
    let level: UInt8
  }

  /// Everything to draw, with the lines aligned in `frame`.
  package func pieces(in frame: CGRect) -> [TextPiece] {
    placedStretches(in: frame).map { stretch, origin in
      let width = stretch.text.width(of: stretch.clusters)
      return TextPiece(
        span: stretch.span, origin: origin, width: width,
        content: content(of: stretch, at: origin, width: width))
    }
  }

  /// Each stretch with the left end of its baseline.
  func placedStretches(in frame: CGRect) -> [(stretch: Stretch, origin: CGPoint)] {
    var placed: [(Stretch, CGPoint)] = []
    for line in lines {
      let stretches = visualOrder(stretches(of: line))
      let width = stretches.reduce(0) { $0 + $1.text.width(of: $1.clusters) }
      var x = frame.minX + (frame.width - width) * options.alignment
      let y = frame.minY + line.baseline.roundedToPixel(scale: options.pixelScale)
      for stretch in stretches {
        placed.append((stretch, CGPoint(x: x, y: y - text.spans[stretch.span].baselineOffset)))
        x += stretch.text.width(of: stretch.clusters)
      }
    }
    return placed
  }

  private func stretches(of line: Line) -> [Stretch] {
    guard let (ellipsis, tail) = line.cut else {
      return stretches(in: options.isRedacted ? line.head : text.trimmed(line.head))
    }
    // The ellipsis reads in the paragraph's direction.
    let level = text.shaped.runs.map(\.level).min() ?? 0
    let mark = Stretch(
      text: ellipsis.text, clusters: 0..<ellipsis.text.count, span: ellipsis.span, level: level)
    return stretches(in: line.head) + [mark] + stretches(in: text.trimmed(tail))
  }

  private func stretches(in range: Range<Int>) -> [Stretch] {
    var result: [Stretch] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let run = text.shaped.clusters[start].run
      let span = text.shaped.runs[run].span
      let widening = text.widening(at: start)
      let end =
        (start + 1..<range.upperBound).first {
          options.isRedacted
            ? text.span(at: $0) != span
            : text.shaped.clusters[$0].run != run || text.widening(at: $0) != widening
        } ?? range.upperBound
      result.append(
        Stretch(text: text, clusters: start..<end, span: span, level: text.shaped.runs[run].level))
      start = end
    }
    return result
  }

  /// Rule L2 of Unicode's bidirectional algorithm.
  private func visualOrder(_ stretches: [Stretch]) -> [Stretch] {
    var ordered = stretches
    for level in stride(from: stretches.map(\.level).max() ?? 0, to: 0, by: -1) {
      var start = 0
      while let first = ordered[start...].firstIndex(where: { $0.level >= level }) {
        start = ordered[first...].firstIndex { $0.level < level } ?? ordered.count
        ordered[first..<start].reverse()
      }
    }
    return ordered
  }

  private func content(of stretch: Stretch, at origin: CGPoint, width: CGFloat) -> TextPiece.Content
  {
    let span = stretch.text.spans[stretch.text.span(at: stretch.clusters.lowerBound)]
    if options.isRedacted {
      let height = (span.font.metrics.capHeight * fontScale).roundedUpToPixel(
        scale: options.pixelScale)
      let bar = CGRect(x: origin.x, y: origin.y - height, width: width, height: height)
      return .bar(
        Outline(roundedRect: bar, radii: CornerRadii(all: height / 5), isContinuous: false))
    }
    if let attachment = span.attachment {
      let height = attachment.size.height * fontScale
      let top = origin.y + attachment.descent * fontScale - height
      return .attachment(CGRect(x: origin.x, y: top, width: width, height: height))
    }
    return .glyphs(glyphs(of: stretch, at: origin, width: width))
  }

  private func glyphs(of stretch: Stretch, at origin: CGPoint, width: CGFloat) -> GlyphRun {
    let (text, range) = (stretch.text, stretch.clusters)
    let runIndex = text.shaped.clusters[range.lowerBound].run
    let imitation = text.imitations[runIndex]
    let widening = text.widening(at: range.lowerBound)
    var distortion = imitation.distortion
    distortion.width *= widening
    var run = GlyphRun(
      font: text.shaped.runs[runIndex].file, size: imitation.glyphSize,
      distortion: distortion)
    run.glyphs.reserveCapacity(range.count)
    for index in range {
      let cluster = text.shaped.clusters[index]
      let before =
        stretch.level.isMultiple(of: 2) ? range.lowerBound..<index : index + 1..<range.upperBound
      let x = origin.x + text.width(of: before) + imitation.inset(of: cluster, widening: widening)
      let y = origin.y + imitation.drop - imitation.lift(at: index, in: text.shaped.clusters)
      for glyph in text.shaped.glyphs[cluster.glyphs] {
        let position = CGPoint(
          x: x + glyph.offset.x * run.size * run.distortion.width,
          y: y + glyph.offset.y * run.size)
        run.glyphs.append(GlyphRun.Glyph(index: glyph.index, position: position))
      }
    }
    return run
  }
}
