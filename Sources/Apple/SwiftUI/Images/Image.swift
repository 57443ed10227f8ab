internal import VitrineEngine
internal import VitrineModel

public struct Image: Equatable, Sendable {
  public enum ResizingMode: Sendable { case tile, stretch }
  public enum TemplateRenderingMode: Sendable { case template, original }
  public enum Interpolation: Sendable { case none, low, medium, high }
  public enum Scale: Sendable { case small, medium, large }
  public enum Orientation: UInt8, CaseIterable, Sendable {
    case up, upMirrored, down, downMirrored, left, leftMirrored, right, rightMirrored
  }

  let source: ImageSource
  var resizing: ResizingMode?
  var hasCapInsets: Bool = false
  var renderingMode: TemplateRenderingMode?
  var symbolRenderingMode: SymbolRenderingMode?
  var isSmooth: Bool = true
  var isVariable: Bool = false
  var label: Text?
  var isDecorative: Bool = false
  var callSite: CallSite? = AppCode.callSite()

  public init(_ name: String, bundle: Bundle? = nil) {
    source = .asset(name, module: AppBundle.module(of: bundle))
  }

  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
    self.init(name, bundle: bundle)
    isVariable = (variableValue ?? 1) < 1
  }

  public init(_ resource: ImageResource) { self.init(resource.name, bundle: resource.bundle) }
  public init(decorative name: String, bundle: Bundle? = nil) {
    self.init(name, bundle: bundle)
    isDecorative = true
  }

  public init(systemName: String) { source = .symbol(systemName) }

  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    self.init(name, bundle: bundle)
    self.label = label
  }

  public init(systemName: String, variableValue: Double?) {
    source = .symbol(systemName)
    isVariable = (variableValue ?? 1) < 1
  }

  public init(uiImage: UIImage) {
    if uiImage.ciImage != nil {
      Approximation.unsupportedInWidgets.note("a UIImage made straight from a CIImage")
    }
    source = uiImage.source
    renderingMode =
      uiImage.renderingMode == .automatic
      ? nil : uiImage.renderingMode == .alwaysTemplate ? .template : .original
  }

  public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
    if orientation != .up { Approximation.ignored.note("an image's orientation") }
    source = .pixels(.init(Picture(bitmap: cgImage.bitmap, scale: scale)))
    isDecorative = true
  }

  public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
    self.init(decorative: cgImage, scale: scale, orientation: orientation)
    (self.label, isDecorative) = (label, false)
  }

  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch)
    -> Image
  {
    with { ($0.resizing, $0.hasCapInsets) = (resizingMode, capInsets != EdgeInsets()) }
  }

  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    with { $0.renderingMode = renderingMode }
  }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image {
    with { $0.symbolRenderingMode = mode }
  }
  public func interpolation(_ interpolation: Interpolation) -> Image {
    with { $0.isSmooth = interpolation != .none }
  }

  /// Edges are always antialiased.
  public func antialiased(_ isAntialiased: Bool) -> Image { self }

  public static func == (left: Image, right: Image) -> Bool {
    (left.source, left.resizing, left.renderingMode, left.symbolRenderingMode, left.isSmooth)
      == (
        right.source, right.resizing, right.renderingMode, right.symbolRenderingMode, right.isSmooth
      )
  }

  private func with(_ change: (inout Image) -> Void) -> Image {
    var image = self
    change(&image)
    return image
  }
}

extension Image: View {
  public var body: some View {
    Primitive { [ImageNode(self, context: $0)] }
  }
}

private final class ImageNode: Node {
  private let image: Image
  private let resolved: ResolvedImage
  private let context: ViewContext

  init(_ image: Image, context: ViewContext) {
    self.image = image
    self.context = context
    resolved = ResolvedImage(image, font: context.environment.resolvedFont, context: context)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    image.resizing == nil
      ? resolved.size : proposal.replacingUnspecifiedDimensions(by: resolved.size)
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    guard key.kind == .firstBaseline || key.kind == .lastBaseline, resolved.descent != 0 else {
      return nil
    }
    return size(for: proposal).height - resolved.descent
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    var element = painter.element(
      .image, frame: frame, text: image.source.name, callSite: image.callSite, context: context)
    element.label = image.label?.string(in: context.environment)
    element.isHiddenFromVoiceOver = image.isDecorative
    element.inspection?.image = resolved.kind
    if context.environment.hidesContent { element.inspection?.patches = [] }
    painter.elements.append(element)
    let items = resolved.items(
      in: painter.snapped(frame), style: StyleContext(context, bounds: frame))
    if case .icon = element.inspection?.image {
      painter.add(ink: items)
    } else {
      painter.items += items
    }
  }
}
