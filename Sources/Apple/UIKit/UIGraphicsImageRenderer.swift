internal import VitrineModel

open class UIGraphicsImageRendererFormat: NSObject {
  public enum Range: Int, Sendable {
    case unspecified = -1
    case automatic, extended, standard
  }

  open var scale: CGFloat = UIScreen.main.scale
  open var opaque: Bool = false
  open var preferredRange: Range = .automatic
  open fileprivate(set) var bounds: CGRect = .zero

  public required override init() {}
  public convenience init(for traitCollection: UITraitCollection) { self.init() }

  open class func `default`() -> Self { Self() }
  open class func preferred() -> Self { Self() }
}

open class UIGraphicsImageRendererContext: NSObject {
  public let cgContext: CGContext
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(_ context: CGContext, format: UIGraphicsImageRendererFormat) {
    (cgContext, self.format) = (context, format)
  }

  open var currentImage: UIImage { UIGraphicsGetImageFromCurrentImageContext() ?? UIImage() }

  open func fill(_ rect: CGRect) { cgContext.fill(rect) }
  open func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    UIRectFillUsingBlendMode(rect, blendMode)
  }
  open func clip(to rect: CGRect) { cgContext.clip(to: rect) }

  open func stroke(_ rect: CGRect) {
    let inset = cgContext.state.stroke.width / 2
    cgContext.stroke(rect.insetBy(dx: inset, dy: inset))
  }
}

open class UIGraphicsImageRenderer: NSObject {
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    (self.format.scale, self.format.opaque, self.format.bounds) = (
      format.scale, format.opaque, bounds
    )
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    UIGraphicsBeginImageContextWithOptions(format.bounds.size, format.opaque, format.scale)
    defer { UIGraphicsEndImageContext() }
    guard let context = UIGraphicsGetCurrentContext() else { return UIImage() }
    context.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
    let drawing = UIGraphicsImageRendererContext(context, format: format)
    actions(drawing)
    return drawing.currentImage
  }

  open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  open func jpegData(
    withCompressionQuality compressionQuality: CGFloat,
    actions: (UIGraphicsImageRendererContext) -> Void
  ) -> Data {
    image(actions: actions).jpegData(compressionQuality: compressionQuality) ?? Data()
  }
}
