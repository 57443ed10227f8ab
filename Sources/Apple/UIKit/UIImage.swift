package import VitrineEngine
internal import VitrineModel

open class UIImage: NSObject, @unchecked Sendable {
  public enum RenderingMode: Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  package let source: ImageSource
  public let renderingMode: RenderingMode
  let origin: Origin?

  package convenience init(source: ImageSource, renderingMode: RenderingMode = .automatic) {
    self.init(source: source, renderingMode: renderingMode, origin: nil)
  }

  init(source: ImageSource, renderingMode: RenderingMode = .automatic, origin: Origin?) {
    self.source = source
    self.origin = origin
    self.renderingMode = renderingMode
  }

  public override convenience init() {
    self.init(source: .empty)
  }

  public convenience init?(
    named name: String, in bundle: Bundle? = nil, compatibleWith traits: UITraitCollection? = nil
  ) {
    self.init(source: .asset(name, module: AppBundle.module(of: bundle)))
    if picture == nil { return nil }
  }

  public convenience init(resource: ImageResource) {
    self.init(source: .asset(resource.name, module: AppBundle.module(of: resource.bundle)))
  }

  public convenience init?(systemName name: String) {
    self.init(source: .symbol(name))
  }

  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard !data.isEmpty else { return nil }
    do {
      self.init(source: Self.source(try ImageDecoder.decode(data), scale: scale))
    } catch {
      Approximation.unreadableAsset.note("data given to UIImage: \(error)")
      return nil
    }
  }

  public convenience init?(contentsOfFile path: String) {
    guard let data = FileManager.default.contents(atPath: path) else { return nil }
    let scale = path.firstMatch(of: /@([23])x\.\w+$/).flatMap { Double($0.1) }
    self.init(data: data, scale: scale ?? 1)
  }

  public convenience init(cgImage: CGImage) {
    self.init(source: Self.source(cgImage.bitmap, scale: 1))
  }

  public var size: CGSize {
    guard case .symbol(let name) = source else {
      return source.picture(for: Variant.current.colorTraits)?.size ?? .zero
    }
    return (Symbol(name: name) ?? .unknown).metrics(pointSize: 17, weight: 400, scale: .medium).size
  }

  public var scale: CGFloat { picture?.scale ?? 1 }
  public var cgImage: CGImage? { picture.map { CGImage($0.bitmap) } }

  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    UIImage(source: source, renderingMode: renderingMode, origin: origin)
  }

  public func pngData() -> Data? {
    picture.map { PNGEncoder.encode($0.bitmap, keepsAlpha: true) }
  }

  /// The pixels that an app can ask for. A symbol's are at the screen's scale.
  var picture: Picture? {
    let source = symbol.map { $0.configuration.source(of: $0.name, zoom: UIScreen.main.scale) }
    return (source ?? self.source).picture(for: Variant.current.colorTraits)
  }
}

/// Gives `#imageLiteral` its meaning.
extension UIImage: _ExpressibleByImageLiteral {}

extension _ExpressibleByImageLiteral where Self: UIImage {
  public init(imageLiteralResourceName name: String) {
    self = UIImage(source: .asset(name)) as! Self
  }
}

public typealias _ImageLiteralType = UIImage
