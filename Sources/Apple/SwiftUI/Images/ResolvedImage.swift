internal import VitrineEngine
internal import VitrineModel

/// An image looked up and sized for one place in the hierarchy.
struct ResolvedImage {
  private enum Content {
    case picture(Picture)
    case symbol(Symbol, weight: Int)
    case nothing
  }

  private let image: Image
  private var content: Content = .nothing
  private(set) var size: CGSize = .zero
  /// How far a symbol hangs below the baseline.
  private(set) var descent: CGFloat = 0

  /// More tiles than this would be specks.
  private static let tileLimit: CGFloat = 20_000

  init(_ image: Image, font: TextFont, context: ViewContext) {
    self.image = image
    if image.hasCapInsets { Approximation.ignored.note("resizable(capInsets:)") }
    if image.isVariable { Approximation.variableSymbol.note(image.source.name ?? "") }
    let (imageScale, scale) = (context.environment.imageScale, context.environment.displayScale)
    let symbolScale: Symbol.Scale =
      imageScale == .small ? .small : imageScale == .large ? .large : .medium
    guard case .symbol(let name) = image.source else {
      guard let picture = image.source.picture(for: context.environment.colorTraits) else { return }
      (content, size) = (.picture(picture), picture.size)
      guard picture.isSymbol else { return }
      let factor = font.size * symbolScale.factor / Picture.symbolPointSize
      size = CGSize(
        width: (size.width * factor).roundedToPixel(scale: scale),
        height: (size.height * factor).roundedToPixel(scale: scale))
      if image.resizing == nil {
        descent = ((size.height - font.metrics.capHeight) / 2).roundedToPixel(scale: scale)
      }
      return
    }
    let known = context.environment.symbolVariants.names(for: name).lazy.compactMap(Symbol.init)
      .first
    if known == nil { Approximation.unknownSymbol.note(name) }
    let (symbol, weight) = (known ?? .unknown, font.face.weight ?? 400)
    content = .symbol(symbol, weight: weight)

    let metrics = symbol.metrics(pointSize: font.size, weight: weight, scale: symbolScale)
    size = CGSize(
      width: metrics.size.width.roundedToPixel(scale: scale),
      height: metrics.size.height.roundedToPixel(scale: scale))
    if image.resizing == nil {
      descent = metrics.descent.roundedToPixel(scale: scale)
    } else {
      size.width = size.height * symbol.inkAspectRatio
    }
  }

  var attachment: TextSpan.Attachment {
    let isSymbol =
      switch content {
      case .symbol: true
      case .picture(let picture): picture.isSymbol
      case .nothing: false
      }
    return TextSpan.Attachment(size: size, descent: descent, affectsLineHeight: !isSymbol)
  }

  /// Nil if it is missing.
  var kind: Inspection.ImageKind? {
    switch content {
    case .nothing: nil
    case .symbol: .icon(isSystemSymbol: true)
    case .picture(let picture) where isTemplate(picture): .icon(isSystemSymbol: false)
    case .picture(let picture):
      .picture(
        pixels: picture.isVector
          ? .zero : CGSize(width: picture.bitmap.width, height: picture.bitmap.height),
        isDetailed: picture.bitmap.isDetailed)
    }
  }

  private func isTemplate(_ picture: Picture) -> Bool {
    image.renderingMode.map { $0 == .template } ?? picture.isTemplate
  }

  func items(in frame: CGRect, style: StyleContext) -> [DrawItem] {
    let ink = ForegroundStyle().ink(in: style)
    if style.environment.hidesContent {
      let radius = descent == 0 ? 0 : frame.height / 6
      let block = Outline(roundedRect: frame, radii: CornerRadii(all: radius), isContinuous: false)
      return [.fill(block, ink.paint.faded(by: RedactionReasons.blockOpacity))]
    }
    switch content {
    case .nothing:
      return []
    case .symbol(let symbol, let weight):
      let items = ink.items {
        symbol.items(
          in: frame, fillsFrame: image.resizing != nil, weight: weight,
          coloring: coloring($0, style: style))
      }
      guard isMirrored(in: style.environment.layoutDirection) else { return items }
      return [
        .group(
          .transform(AffineTransform(scaleByX: -1, byY: 1).about(CGPoint(x: frame.midX, y: 0))),
          items)
      ]
    case .picture(let picture):
      let pixels =
        image.resizing == .tile
        ? tiles(of: picture, in: frame)
        : .image(picture.bitmap, in: frame, isSmooth: image.isSmooth)
      guard isTemplate(picture) else {
        return [pixels]
      }
      return ink.items { [.group(.mask([pixels]), [.fill(Outline(rect: frame), $0)])] }
    }
  }

  /// "Forward" follows the reading direction, except in the names of playback controls.
  private func isMirrored(in direction: LayoutDirection) -> Bool {
    direction == .rightToLeft
      && image.source.name?.split(separator: ".").dropFirst().contains {
        $0 == "forward" || $0 == "backward"
      } == true
  }

  private func coloring(_ primary: Paint, style: StyleContext) -> Symbol.Coloring {
    let levels = style.foreground?.styles.count ?? 1
    let implied: SymbolRenderingMode =
      image.renderingMode == .original ? .multicolor : levels > 1 ? .palette : .monochrome
    return
      switch (image.symbolRenderingMode ?? style.environment.symbolRenderingMode ?? implied).kind
    {
    case .monochrome: .monochrome(primary)
    case .hierarchical: .hierarchical(primary)
    case .multicolor: .multicolor(primary, style.colorTraits)
    case .palette:
      .palette((0..<levels).map { HierarchicalShapeStyle(level: $0).ink(in: style).paint })
    }
  }

  private func tiles(of picture: Picture, in frame: CGRect) -> DrawItem {
    guard frame.width * frame.height <= Self.tileLimit * size.width * size.height else {
      Approximation.ignored.note("tiling of a very small image")
      return .image(picture.bitmap, in: frame)
    }
    let tiles = stride(from: frame.minY, to: frame.maxY, by: size.height).flatMap { y in
      stride(from: frame.minX, to: frame.maxX, by: size.width).map { x in
        DrawItem.image(
          picture.bitmap, in: CGRect(origin: CGPoint(x: x, y: y), size: size),
          isSmooth: image.isSmooth)
      }
    }
    return .group(.clip(Outline(rect: frame)), tiles)
  }
}
