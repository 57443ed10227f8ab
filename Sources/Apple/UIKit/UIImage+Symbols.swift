internal import VitrineEngine
internal import VitrineModel

extension UIImage {
  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  open class Configuration: NSObject, @unchecked Sendable {}

  public final class SymbolConfiguration: Configuration, @unchecked Sendable {
    private var pointSize: CGFloat?
    private var weight: Int?
    private var scale: SymbolScale?
    private var coloring: Symbol.Coloring?

    public static var unspecified: SymbolConfiguration { SymbolConfiguration() }

    public convenience init(
      pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
    ) {
      self.init(weight: weight)
      (self.pointSize, self.scale) = (pointSize, scale == .unspecified ? nil : scale)
    }

    public convenience init(weight: SymbolWeight) {
      self.init()
      self.weight = weight == .unspecified ? nil : weight.rawValue * 100
    }

    public convenience init(scale: SymbolScale) {
      self.init()
      self.scale = scale
    }

    public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
      self.init(pointSize: font.pointSize, scale: scale)
      weight = font.font.face.weight
    }

    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
    }

    public convenience init(hierarchicalColor: UIColor) {
      self.init()
      coloring = .hierarchical(.color(hierarchicalColor.cgColor.value))
    }

    public convenience init(paletteColors: [UIColor]) {
      self.init()
      if !paletteColors.isEmpty {
        coloring = .palette(paletteColors.map { .color($0.cgColor.value) })
      }
    }

    public static func preferringMulticolor() -> SymbolConfiguration {
      let configuration = SymbolConfiguration()
      configuration.coloring = .multicolor(.color(.black), Variant.current.colorTraits)
      return configuration
    }

    public func applying(_ otherConfiguration: Configuration?) -> SymbolConfiguration {
      guard let other = otherConfiguration as? SymbolConfiguration else { return self }
      let merged = SymbolConfiguration()
      (merged.pointSize, merged.weight) = (other.pointSize ?? pointSize, other.weight ?? weight)
      (merged.scale, merged.coloring) = (other.scale ?? scale, other.coloring ?? coloring)
      return merged
    }

    /// The symbol as pixels: by default, enough of them to stay sharp when a view enlarges it.
    func source(of name: String, zoom: CGFloat? = nil) -> ImageSource {
      let known = Symbol(name: name)
      if known == nil { Approximation.unknownSymbol.note(name) }
      let (symbol, weight) = (known ?? .unknown, weight ?? 400)
      let size = symbol.metrics(
        pointSize: pointSize ?? 17, weight: weight,
        scale: scale == .small ? .small : scale == .large ? .large : .medium
      ).size
      let items = symbol.items(
        in: CGRect(origin: .zero, size: size), fillsFrame: false, weight: weight,
        coloring: coloring ?? .monochrome(.color(.black)))
      let zoom = zoom ?? max(UIScreen.main.scale, (256 / max(size.height, 1)).rounded(.up))
      return UIImage.source(Bitmap(drawing: items, size: size, scale: zoom), scale: zoom)
    }
  }

  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?)
  {
    let configuration = SymbolConfiguration.unspecified.applying(configuration)
    self.init(source: configuration.source(of: name), origin: .symbol(name, configuration))
  }

  public var isSymbolImage: Bool { symbol != nil }
  public var symbolConfiguration: SymbolConfiguration? { symbol?.configuration }

  public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration(configuration)
  }

  public func withConfiguration(_ configuration: Configuration) -> UIImage {
    guard let symbol else { return self }
    return UIImage(
      systemName: symbol.name, withConfiguration: symbol.configuration.applying(configuration))?
      .withRenderingMode(renderingMode) ?? self
  }

  var symbol: (name: String, configuration: SymbolConfiguration)? {
    if case .symbol(let name, let configuration) = origin { return (name, configuration) }
    return if case .symbol(let name) = source { (name, .unspecified) } else { nil }
  }
}
