internal import VitrineEngine
internal import VitrineModel

/// The lines through and under a piece of text, and the colour behind it.
struct TextDecoration {
  let piece: TextPiece
  let font: TextFont
  let style: StyleContext

  func highlight(_ color: Color) -> [DrawItem] {
    let box = CGRect(
      x: piece.origin.x, y: piece.origin.y - font.metrics.ascent, width: piece.width,
      height: font.metrics.height)
    return [.fill(Outline(rect: box), color.ink(in: style).paint)]
  }

  /// Positions and thickness are estimates.
  func lines(of styling: TextStyling, paint: Paint) -> [DrawItem] {
    [(styling.underline, 0.14), (styling.strikethrough, -SystemFontMetrics.xHeight / 2)].compactMap
    { line, drop in
      guard case let line?? = line else { return nil }
      let scale = style.environment.displayScale
      let thickness = (0.055 * font.size).roundedUpToPixel(scale: scale)
      let y =
        (piece.origin.y + drop * font.size - thickness / 2).roundedToPixel(scale: scale) + thickness
        / 2
      return .stroke(
        Outline(segments: [
          .move(CGPoint(x: piece.origin.x, y: y)),
          .line(CGPoint(x: piece.origin.x + piece.width, y: y)),
        ]),
        line.color?.ink(in: style).paint ?? paint,
        Stroke(width: thickness, dash: line.pattern.dashes.map { $0 * thickness }))
    }
  }
}
