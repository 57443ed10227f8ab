internal import VitrineEngine
internal import VitrineModel

extension UIImage {
  /// What an image's pixels were drawn from.
  enum Origin {
    case symbol(String, SymbolConfiguration)
    case filter(CIImage)
  }

  public enum Orientation: Int, Sendable {
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored

    /// Stands the pixels upright, though not at the origin.
    fileprivate var transform: CGAffineTransform {
      let quarters: [CGFloat] = [0, 2, -1, 1]
      let turn = CGAffineTransform(rotationAngle: quarters[rawValue % 4] * .pi / 2)
      return rawValue < 4 ? turn : turn.scaledBy(x: -1, y: 1)
    }
  }

  public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
    self.init(source: Self.source(cgImage.bitmap, scale: scale, orientation: orientation))
  }

  public convenience init(ciImage: CIImage, scale: CGFloat = 1, orientation: Orientation = .up) {
    let bitmap = CIContext().createCGImage(ciImage, from: ciImage.extent)?.bitmap
    self.init(
      source: Self.source(bitmap, scale: scale, orientation: orientation), origin: .filter(ciImage))
  }

  /// Pixels are turned upright when an image is made.
  public var imageOrientation: Orientation { .up }
  public var ciImage: CIImage? { if case .filter(let image) = origin { image } else { nil } }

  public var imageRendererFormat: UIGraphicsImageRendererFormat {
    let format = UIGraphicsImageRendererFormat()
    format.scale = drawn?.scale ?? 1
    return format
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  public func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
    draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
  }

  public func draw(in rect: CGRect) { draw(in: rect, blendMode: .normal, alpha: 1) }

  public func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
    guard let context = UIGraphicsGetCurrentContext(), let picture = drawn else { return }
    var item = DrawItem.image(
      picture.bitmap, in: rect, isSmooth: context.interpolationQuality != .none)
    if renderingMode == .alwaysTemplate {
      item = .group(.recolor(.silhouette(context.state.fill)), [item])
    }
    context.withState({ ($0.blend, $0.alpha) = (blendMode, alpha) }, draw: { context.paint(item) })
  }

  public func withTintColor(_ color: UIColor) -> UIImage {
    withTintColor(color, renderingMode: renderingMode)
  }

  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    guard let picture = drawn else { return self }
    let whole = DrawItem.image(picture.bitmap, in: CGRect(origin: .zero, size: picture.bitmap.size))
    let tinted = Bitmap(
      drawing: [.group(.recolor(.silhouette(color.cgColor.value)), [whole])],
      size: picture.bitmap.size)
    return UIImage(source: Self.source(tinted, scale: picture.scale), renderingMode: renderingMode)
  }

  public func withHorizontallyFlippedOrientation() -> UIImage {
    UIImage(
      source: Self.source(drawn?.bitmap, scale: drawn?.scale ?? 1, orientation: .upMirrored),
      renderingMode: renderingMode)
  }

  public func jpegData(compressionQuality: CGFloat) -> Data? {
    picture.flatMap { JPEGEncoder.encode($0.bitmap, quality: compressionQuality) }
  }

  public func preparingForDisplay() -> UIImage? { self }
  public func byPreparingForDisplay() async -> UIImage? { self }
  public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? {
    preparingThumbnail(of: size)
  }

  /// `size` is in pixels, and the image keeps its shape within it.
  public func preparingThumbnail(of size: CGSize) -> UIImage? {
    guard let bitmap = drawn?.bitmap else { return nil }
    let zoom = min(size.width / bitmap.size.width, size.height / bitmap.size.height, 1)
    let fitted = CGSize(
      width: (bitmap.size.width * zoom).rounded(), height: (bitmap.size.height * zoom).rounded())
    return Bitmap(drawing: [.image(bitmap, in: CGRect(origin: .zero, size: fitted))], size: fitted)
      .map { UIImage(cgImage: CGImage($0)) }
  }

  /// The pixels to draw with, of which a symbol has enough to be enlarged.
  fileprivate var drawn: Picture? {
    let source =
      if case .symbol(let name) = source { SymbolConfiguration.unspecified.source(of: name) } else {
        source
      }
    return source.picture(for: Variant.current.colorTraits)
  }

  static func source(_ bitmap: Bitmap?, scale: CGFloat, orientation: Orientation = .up)
    -> ImageSource
  {
    guard var bitmap else { return .empty }
    if orientation != .up {
      let frame = CGRect(origin: .zero, size: bitmap.size)
      let turned = frame.applying(orientation.transform)
      let upright = orientation.transform.concatenating(
        .init(translationX: -turned.minX, y: -turned.minY))
      let item = DrawItem.group(
        .transform(upright.matrix), [.image(bitmap, in: frame, isSmooth: false)])
      bitmap = Bitmap(drawing: [item], size: turned.size) ?? bitmap
    }
    return .pixels(.init(Picture(bitmap: bitmap, scale: scale > 0 ? scale : 1)))
  }
}

extension CIImage {
  public convenience init?(image: UIImage, options: [CIImageOption: Any]? = nil) {
    guard let picture = image.drawn else { return nil }
    self.init(cgImage: CGImage(picture.bitmap))
  }
}
