internal import VitrineEngine
package import VitrineModel

public struct Color: Hashable, Sendable, CustomStringConvertible {
  public enum RGBColorSpace: Sendable { case sRGB, sRGBLinear, displayP3 }

  let value: AdaptiveColor

  init(value: AdaptiveColor) { self.value = value }
  package init(system color: SystemColor) { value = .system(color) }

  public init(
    _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
    opacity: Double = 1
  ) {
    value =
      switch colorSpace {
      case .sRGB: .fixed(RGBA(red: red, green: green, blue: blue, alpha: opacity))
      case .sRGBLinear: .fixed(RGBA(linearRed: red, green: green, blue: blue, alpha: opacity))
      case .displayP3: .fixed(RGBA(displayP3Red: red, green: green, blue: blue, alpha: opacity))
      }
  }

  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    value = .fixed(RGBA(hue: hue, saturation: saturation, brightness: brightness, alpha: opacity))
  }

  public init(_ name: String, bundle: Bundle? = nil) {
    value = .asset(name, module: AppBundle.module(of: bundle))
  }

  public init(_ resource: ColorResource) { self.init(resource.name, bundle: resource.bundle) }
  public init(uiColor: UIColor) { value = uiColor.adaptive }
  public init(cgColor: CGColor) { value = .fixed(cgColor.value) }

  // `Color(.green)` means an asset first, then UIKit's colour. The compiler has one mark for
  // "disfavoured", so the last two rank lower still by needing a conversion to an optional.
  @_disfavoredOverload public init(_ color: UIColor) { self.init(uiColor: color) }
  @_disfavoredOverload public init(_ cgColor: CGColor?) { value = .fixed(cgColor?.value ?? .clear) }
  @_disfavoredOverload public init(_ color: Color?) { self = color ?? .clear }

  public init(_ resolved: Resolved) {
    self.init(
      red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
      opacity: Double(resolved.opacity))
  }

  public var cgColor: CGColor? {
    if case .fixed(let color) = value { CGColor(color) } else { nil }
  }

  public var description: String {
    switch value {
    case .system(let color): color.rawValue
    case .fixed(let c):
      "#"
        + [c.red, c.green, c.blue, c.alpha].map {
          String(format: "%02X", Int(($0 * 255).rounded()))
        }.joined()
    default: "\(value)"
    }
  }

  public func opacity(_ opacity: Double) -> Color { Color(value: .faded(value, by: opacity)) }

  public func mix(
    with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual
  ) -> Color {
    Color(
      value: .computed(
        .init { [value] in
          .fixed(
            colorSpace.mix(
              value.resolved(for: $0), rhs.value.resolved(for: $0), by: fraction.clamped(to: 0...1))
          )
        }))
  }

  public var gradient: AnyGradient {
    // An estimate of the lift that iOS gives the top edge.
    AnyGradient(
      Gradient(colors: [
        Color(
          value: .computed(
            .init { [value] in
              let base = value.resolved(for: $0)
              return .fixed(base.blended(with: RGBA.white.withAlpha(base.alpha), by: 0.2))
            })), self,
      ]))
  }

  func rgba(in environment: borrowing EnvironmentValues) -> RGBA {
    switch value {
    case .accent: (environment.styles.accent ?? self).value.resolved(for: environment.colorTraits)
    case .faded(let base, let opacity): Color(value: base).rgba(in: environment).faded(by: opacity)
    default: value.resolved(for: environment.colorTraits)
    }
  }
}

extension Color: ShapeStyle, InkSource {
  public struct Resolved: ShapeStyle, InkSource, Hashable, Codable {
    public var red, green, blue, opacity: Float

    public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
      (self.red, self.green, self.blue, self.opacity) = (red, green, blue, opacity)
    }

    func makeInk(in context: StyleContext) -> Ink { Color(self).makeInk(in: context) }
  }

  public func resolve(in environment: EnvironmentValues) -> Resolved {
    let color = rgba(in: environment)
    return Resolved(
      red: Float(color.red), green: Float(color.green), blue: Float(color.blue),
      opacity: Float(color.alpha))
  }

  func makeInk(in context: StyleContext) -> Ink { Ink(.color(rgba(in: context.environment))) }
}

extension Color: View {
  public typealias Body = _PaintedShape<Rectangle>
}

extension ShapeStyle where Self: View, Body == _PaintedShape<Rectangle> {
  @MainActor @preconcurrency
  public var body: _PaintedShape<Rectangle> { Rectangle().fill(self) }
}

extension UIColor {
  public convenience init(_ color: Color) {
    self.init(adaptive: color.value)
  }
}
