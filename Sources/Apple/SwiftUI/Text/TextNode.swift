internal import VitrineEngine
internal import VitrineModel

final class TextNode: Node {
  private let runs: [StyledRun]
  /// As written, whatever small capitals make of them.
  let words: String
  private let spans: [TextSpan]
  private let images: [Int: ResolvedImage]
  private let typesetter: Typesetter
  private let context: ViewContext
  private let callSite: CallSite?
  /// In a widget, text that changes by the second takes all the width that it is offered.
  private let fillsWidth: Bool
  private var lastLayout: (proposal: ProposedViewSize, layout: TextLayout)?

  init(_ text: Text, context: ViewContext) {
    let inherited = context.environment.textStyling.value
    var runs = text.runs(in: context.environment, inheriting: inherited)
    if runs.isEmpty {
      runs = [StyledRun(content: .string(""), styling: text.styling.inheriting(from: inherited))]
    }
    for index in runs.indices {
      guard case .string(let string) = runs[index].content else { continue }
      runs[index].content = .string(context.environment.applyingCase(to: string))
    }
    words = runs.map(\.string).joined()
    runs = runs.flatMap { $0.splittingSmallCapitals(locale: context.environment.locale) }
    var images: [Int: ResolvedImage] = [:]
    spans = runs.enumerated().map { index, run in
      let font = run.styling.resolvedFont(in: context.environment)
      var span: TextSpan
      switch run.content {
      case .string(let string):
        span = TextSpan(string, font: font)
        if run.isSmallCapitals { span.glyphScale = SmallCapitals.scale }
      case .image(let image):
        let resolved = ResolvedImage(image, font: font, context: context)
        images[index] = resolved
        span = TextSpan(resolved.attachment, font: font)
      }
      span.tracking = run.styling.tracking ?? 0
      span.baselineOffset = run.styling.baselineOffset ?? 0
      return span
    }
    self.runs = runs
    self.images = images
    self.context = context
    callSite = text.callSite
    typesetter = Typesetter(spans: spans, options: context.environment.textOptions)
    fillsWidth = context.environment.isWidget && runs.contains { $0.isLive }
  }

  override var spacing: ViewSpacing {
    ViewSpacing(text: typesetter.metrics, scale: context.environment.displayScale)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    guard proposal != .zero else { return .zero }
    let size = layout(for: proposal).size
    return CGSize(
      width: fillsWidth ? proposal.width ?? size.width : size.width, height: size.height)
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    switch key.kind {
    case .firstBaseline: layout(for: proposal).firstBaseline
    case .lastBaseline: layout(for: proposal).lastBaseline
    case .standard, .custom: nil
    }
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    let layout = layout(for: proposal)
    let area = CGRect(origin: painter.snapped(frame).origin, size: frame.size)
    var element = painter.element(
      .text, frame: frame, text: words, callSite: callSite, context: context)
    element.fontSize = Double((spans.map(\.font.size).max() ?? 0) * layout.fontScale)
    element.lines = layout.lineCount
    element.isTruncated = layout.isTruncated || frame.width == 0 && element.text != ""
    element.link = runs.lazy.compactMap(\.styling.link).first?.absoluteString
    if context.environment.hidesContent { element.inspection = nil }
    element.inspection?.patches = frame.width > 0 ? layout.patches(in: area) : []
    if painter.inspects {
      element.font = (runs[0].styling.font ?? .body).words(weight: spans[0].font.face.weight)
    }
    element.inspection?.text = facts(of: layout, in: frame.size, for: proposal)
    painter.elements.append(element)
    guard frame.width > 0 else { return }
    for piece in layout.pieces(in: area) {
      let style = StyleContext(context, bounds: frame)
      if let color = runs[piece.span].styling.highlight, case .glyphs = piece.content {
        painter.items += decoration(of: piece, style: style, fontScale: layout.fontScale).highlight(
          color)
      }
      painter.add(ink: items(for: piece, in: style, fontScale: layout.fontScale))
    }
  }

  private func facts(of layout: TextLayout, in size: CGSize, for proposal: ProposedViewSize)
    -> Inspection.TextFacts
  {
    var facts = Inspection.TextFacts()
    facts.nominalSize = Double(spans.map(\.font.size).max() ?? 0)
    facts.textSize = context.environment.dynamicTypeSize.textSize
    facts.isBold = spans.allSatisfy { $0.font.face.weight ?? 400 >= 600 }
    facts.shownText = size.width == 0 ? "" : layout.isTruncated ? layout.shownText : words
    facts.turningPoint = runs.lazy.compactMap(\.turningPoint).first
    if let broken = layout.brokenWord { (facts.brokenWord, facts.brokenWordWidth) = broken }
    facts.isCloseCall = isCloseCall(layout, for: proposal)
    return facts
  }

  private func isCloseCall(_ layout: TextLayout, for proposal: ProposedViewSize) -> Bool {
    guard let width = proposal.width else { return false }
    let height = proposal.height ?? .infinity
    if layout.isTruncated || layout.brokenWord != nil {
      let wider = typesetter.layout(width: width * (1 + Typesetter.widthError), height: height)
      return !wider.isTruncated && wider.brokenWord == nil
    }
    // An offer of just the text's own size was made from it, and would change along with it.
    let narrower = width * (1 - Typesetter.widthError)
    return width > layout.size.width + 0.5 && narrower < layout.size.width
      && typesetter.layout(
        width: narrower, height: height > layout.size.height + 0.5 ? height : .infinity
      ).isTruncated
  }

  private func decoration(of piece: TextPiece, style: StyleContext, fontScale: CGFloat)
    -> TextDecoration
  {
    TextDecoration(piece: piece, font: spans[piece.span].font.scaled(by: fontScale), style: style)
  }

  private func layout(for proposal: ProposedViewSize) -> TextLayout {
    if let lastLayout, lastLayout.proposal == proposal { return lastLayout.layout }
    let layout = typesetter.layout(
      width: proposal.width ?? .infinity, height: proposal.height ?? .infinity)
    lastLayout = (proposal, layout)
    return layout
  }

  private func items(for piece: TextPiece, in outer: StyleContext, fontScale: CGFloat) -> [DrawItem]
  {
    let styling = runs[piece.span].styling
    var style = outer
    if let own = styling.link == nil ? styling.foreground?.style : TintShapeStyle() {
      style.foreground = Foreground([own], outer: outer.foreground)
    }
    let ink = ForegroundStyle().ink(in: style)
    switch piece.content {
    case .bar(let outline):
      return [.fill(outline, ink.paint.faded(by: RedactionReasons.blockOpacity))]
    case .attachment(let rect):
      return images[piece.span]?.items(in: rect, style: style) ?? []
    case .glyphs(let glyphs):
      let decoration = decoration(of: piece, style: style, fontScale: fontScale)
      return ink.items { [.glyphs(glyphs, $0)] + decoration.lines(of: styling, paint: $0) }
    }
  }
}

extension EnvironmentValues {
  fileprivate func applyingCase(to string: String) -> String {
    switch textCase {
    case .uppercase: string.uppercased(with: locale)
    case .lowercase: string.lowercased(with: locale)
    case nil: string
    }
  }

  fileprivate var textOptions: TextOptions {
    var options = TextOptions()
    options.lineLimit = lineLimit ?? .max
    options.reservedLines = reservedLines
    options.truncation =
      truncationMode == .head ? .head : truncationMode == .middle ? .middle : .tail
    options.isRightToLeft = layoutDirection == .rightToLeft
    options.alignment =
      multilineTextAlignment == .center
      ? 0.5 : (multilineTextAlignment == .trailing) != options.isRightToLeft ? 1 : 0
    options.lineSpacing = max(0, lineSpacing)
    options.minimumScale = minimumScaleFactor
    options.allowsTightening = allowsTightening
    options.isRedacted = hidesContent
    options.pixelScale = displayScale
    options.language = locale.identifier
    return options
  }
}
