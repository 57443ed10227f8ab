internal import VitrineModel

/// Copies of a context draw on the same sheet, each with a transform, clip and filters of its own.
@MainActor @preconcurrency
public struct GraphicsContext {
  public typealias BlendMode = SwiftUI.BlendMode

  final class Sheet {
    var items: [DrawItem] = []
  }

  public var opacity: Double = 1
  public var blendMode: BlendMode = .normal
  public var transform: CGAffineTransform = .identity

  let sheet: Sheet = Sheet()
  let context: ViewContext
  let symbols: [Node]
  private let size: CGSize
  /// Clips and filters, in the sheet's coordinates, the latest first.
  private var effects: [Effect] = []

  init(context: ViewContext, symbols: [Node], size: CGSize) {
    self.context = context
    self.symbols = symbols
    self.size = size
  }

  public var environment: EnvironmentValues { context.environment }

  public mutating func translateBy(x: CGFloat, y: CGFloat) {
    transform = transform.translatedBy(x: x, y: y)
  }
  public mutating func scaleBy(x: CGFloat, y: CGFloat) {
    transform = transform.scaledBy(x: x, y: y)
  }
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
  public mutating func concatenate(_ matrix: CGAffineTransform) {
    transform = matrix.concatenating(transform)
  }

  public mutating func clip(to path: Path, style: FillStyle = FillStyle()) {
    effects.insert(path.applying(transform).clip(evenOdd: style.isEOFilled), at: 0)
  }

  public mutating func addFilter(_ filter: Filter) {
    effects.insert(filter.effect(environment), at: 0)
  }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    let ink = shading.ink(StyleContext(context, bounds: CGRect(origin: .zero, size: size)))
    add(ink.items { [path.item(painted: $0, evenOdd: style.isEOFilled)] })
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    fill(path.strokedPath(style), with: shading)
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    var layer = GraphicsContext(context: context, symbols: symbols, size: size)
    try content(&layer)
    add([.group(.layer(), layer.sheet.items)])
  }

  func add(_ items: [DrawItem]) {
    let placed = transform.isIdentity ? items : [.group(.transform(transform.matrix), items)]
    let filtered = effects.reduce(placed) { [.group($1, $0)] }
    let isPlain = opacity >= 1 && blendMode == .normal
    sheet.items +=
      isPlain ? filtered : [.group(.layer(opacity: opacity, blend: blendMode.blend), filtered)]
  }
}

extension GraphicsContext {
  public struct Shading: Sendable {
    let ink: @Sendable (StyleContext) -> Ink

    public static var foreground: Shading { style(ForegroundStyle()) }

    public static func style<S: ShapeStyle>(_ style: S) -> Shading { Shading { style.ink(in: $0) } }
    public static func color(_ color: Color) -> Shading { style(color) }

    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
      opacity: Double = 1
    ) -> Shading {
      style(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint)
      -> Shading
    {
      Shading { gradient.ink(.linear(start: startPoint, end: endPoint), in: $0) }
    }

    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Shading {
      Shading {
        gradient.ink(
          .radial(center: center, startRadius: startRadius, endRadius: endRadius), in: $0)
      }
    }

    public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = Angle())
      -> Shading
    {
      Shading {
        gradient.ink(
          .angular(center: center, start: angle.radians, end: angle.radians + 2 * .pi), in: $0)
      }
    }
  }

  public struct Filter: Sendable {
    fileprivate let effect: @Sendable (EnvironmentValues) -> Effect

    public static func blur(radius: CGFloat) -> Filter {
      Filter { _ in .blur(radius: max(0, radius)) }
    }
    public static func saturation(_ amount: Double) -> Filter {
      Filter { _ in .recolor(.saturation(amount)) }
    }
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    public static func brightness(_ amount: Double) -> Filter {
      Filter { _ in .recolor(.levels(lift: amount)) }
    }
    public static func hueRotation(_ angle: Angle) -> Filter {
      Filter { _ in .recolor(.hueRotation(radians: angle.radians)) }
    }
    public static func colorMultiply(_ color: Color) -> Filter {
      Filter { .recolor(.multiply(by: color.rgba(in: $0))) }
    }

    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
      y: CGFloat = 0
    ) -> Filter {
      Filter {
        .shadow(color.rgba(in: $0), radius: max(0, radius), offset: CGSize(width: x, height: y))
      }
    }
  }
}
