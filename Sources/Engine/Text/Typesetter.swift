import Foundation
import VitrineModel

/// Lays one text out in whatever room it is offered: wrapping first, then shrinking, then cutting.
package struct Typesetter: Sendable {
  private let options: TextOptions
  private let natural: SizedText

  /// The 95th percentile of the measured error in the widths of large text, rounded up.
  package static let widthError: CGFloat = 0.0075
  /// Measured on macOS: tightening takes up to this many ems from each character.
  private static let tightening: CGFloat = 1 / 72

  /// Shrunken text has a size that is a multiple of this many points, or else its smallest size.
  private static let shrinkingStep: CGFloat = 0.25
  /// With no characters there is no font either: others measured 14 points on tvOS, in a
  /// 24-point font. Its division at the baseline is an estimate.
  private static let emptyLine: LineMetrics = LineMetrics(
    ascent: 11, descent: 3, capHeight: 0, gap: 0)

  /// There must be at least one span, though it may be empty.
  package init(spans: [TextSpan], options: TextOptions) {
    self.options = options
    natural = SizedText(
      Self.shape(spans, options: options), spans: spans, isRedacted: options.isRedacted)
  }

  /// The metrics of the text as one line at its full size.
  package var metrics: LineMetrics { natural.metrics(of: 0..<natural.count) }

  package func layout(width: CGFloat = .infinity, height: CGFloat = .infinity) -> TextLayout {
    let whole = layout(natural, width: width, height: height)
    let tightening = options.allowsTightening ? Self.tightening : 0
    let smallest = options.minimumScale.clamped(to: 0.01...1)
    guard !whole.fits(height: height), smallest < 1 || tightening > 0 else { return whole }

    func attempt(scale: CGFloat) -> TextLayout {
      let text = SizedText(
        natural.shaped, spans: natural.spans, fontScale: scale, tightening: tightening,
        isRedacted: options.isRedacted)
      return layout(text, width: width, height: height)
    }
    if tightening > 0, case let tight = attempt(scale: 1), tight.fits(height: height) {
      return tight
    }
    var best = attempt(scale: smallest)
    guard best.fits(height: height) else { return best }
    let steps = (natural.spans.map(\.font.size).max() ?? 0) / Self.shrinkingStep
    var (fitting, tooLarge) = ((smallest * steps).rounded(.down), steps.rounded(.up))
    while tooLarge - fitting > 1 {
      let middle = ((fitting + tooLarge) / 2).rounded(.down)
      let next = attempt(scale: middle / steps)
      if next.fits(height: height) { (best, fitting) = (next, middle) } else { tooLarge = middle }
    }
    return best
  }

  private func layout(_ text: SizedText, width: CGFloat, height: CGFloat) -> TextLayout {
    let breaker = LineBreaker(text: text, width: width, breaksAnywhere: options.isRedacted)
    var lines: [TextLayout.Line] = []
    var bottom: CGFloat = 0
    var end = 0
    for range in breaker.lines(limit: max(1, options.lineLimit)) {
      let metrics =
        text.count == 0 && options.reservedLines == 0 ? Self.emptyLine : text.metrics(of: range)
      let top = lines.isEmpty ? 0 : bottom + gap(between: metrics)
      guard lines.isEmpty || top + metrics.height <= height + .slack else { break }
      lines.append(TextLayout.Line(head: range, baseline: top + metrics.ascent))
      (bottom, end) = (top + metrics.height, range.upperBound)
    }

    let isCut = !text.trimmed(end..<text.count).isEmpty
    if isCut, !options.isRedacted {
      let start = lines[lines.count - 1].head.lowerBound
      let ellipsis = ellipsis(styledAs: max(end - 1, start), of: text)
      let kept = breaker.truncate(
        start..<text.count, mode: options.truncation, ellipsisWidth: ellipsis.width)
      lines[lines.count - 1].head = kept.head
      lines[lines.count - 1].cut = (ellipsis, kept.tail)
    }
    if options.reservedLines > lines.count {
      let metrics = text.metrics(of: 0..<text.count)
      bottom +=
        CGFloat(options.reservedLines - lines.count)
        * (metrics.height + gap(between: metrics))
    }
    let widest = lines.reduce(0) { max($0, $1.width(in: text)) }
    let size = CGSize(
      width: min(widest, max(width, 0)).roundedUpToPixel(scale: options.pixelScale),
      height: bottom.roundedUpToPixel(scale: options.pixelScale))
    return TextLayout(
      text: text, lines: lines, options: options, size: size,
      isTruncated: isCut && !options.isRedacted)
  }

  /// Line spacing replaces a text style's own gap when it is larger; the two do not add up.
  private func gap(between lines: LineMetrics) -> CGFloat {
    options.lineSpacing > 0 ? max(lines.gap, options.lineSpacing) : lines.gap
  }

  private func ellipsis(styledAs cluster: Int, of text: SizedText) -> TextLayout.Ellipsis {
    let span = text.span(at: cluster)
    let spans = [TextSpan("…", font: text.spans[span].font)]
    return TextLayout.Ellipsis(
      text: SizedText(Self.shape(spans, options: options), spans: spans, fontScale: text.fontScale),
      span: span)
  }

  private static func shape(_ spans: [TextSpan], options: TextOptions) -> ShapedText {
    Shaper.shape(
      ShapingRequest(
        spans: spans.map { ShapingRequest.Span(string: $0.string, face: $0.font.opticalFace) },
        language: options.language, isRightToLeft: options.isRightToLeft))
  }
}
