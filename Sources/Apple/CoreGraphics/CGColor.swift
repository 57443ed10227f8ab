// swift-format-ignore-file: AlwaysUseLowerCamelCase

package import VitrineModel

public final class CGColor: Sendable, Hashable {
  package let value: RGBA

  package init(_ value: RGBA) {
    self.value = value
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) {
    self.init(RGBA(white: gray, alpha: alpha))
  }

  public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
    self.init(gray: gray, alpha: alpha)
  }

  public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
    self.init(space.color(components))
  }

  public func copy(alpha: CGFloat) -> CGColor? { CGColor(value.withAlpha(alpha)) }

  public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }
  public var alpha: CGFloat { value.alpha }
  public var numberOfComponents: Int { 4 }
  public var components: [CGFloat]? {
    [value.red, value.green, value.blue, value.alpha].map { CGFloat($0) }
  }

  public static func == (left: CGColor, right: CGColor) -> Bool { left.value == right.value }
  public func hash(into hasher: inout Hasher) { hasher.combine(value) }
}

public enum CGColorSpaceModel: Int32, Sendable {
  case unknown = -1
  case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

/// A colour is converted from its space. Pixels are always taken to be sRGB or its greys.
public final class CGColorSpace: Sendable {
  public static let sRGB: CFString = "kCGColorSpaceSRGB"
  public static let extendedSRGB: CFString = "kCGColorSpaceExtendedSRGB"
  public static let linearSRGB: CFString = "kCGColorSpaceLinearSRGB"
  public static let displayP3: CFString = "kCGColorSpaceDisplayP3"
  public static let linearGray: CFString = "kCGColorSpaceLinearGray"
  public static let genericGrayGamma2_2: CFString = "kCGColorSpaceGenericGrayGamma2_2"

  public let name: CFString?

  public init?(name: CFString) { self.name = name }

  fileprivate init(device name: CFString) { self.name = name }

  public var model: CGColorSpaceModel { name?.contains("Gray") == true ? .monochrome : .rgb }
  public var numberOfComponents: Int { model == .rgb ? 3 : 1 }

  func color(_ parts: UnsafePointer<CGFloat>) -> RGBA {
    let (red, green, blue) =
      model == .rgb ? (parts[0], parts[1], parts[2]) : (parts[0], parts[0], parts[0])
    let alpha = parts[numberOfComponents]
    return switch name {
    case Self.displayP3: RGBA(displayP3Red: red, green: green, blue: blue, alpha: alpha)
    case Self.linearSRGB, Self.linearGray:
      RGBA(linearRed: red, green: green, blue: blue, alpha: alpha)
    default: RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }
  }
}

public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace {
  CGColorSpace(device: "kCGColorSpaceDeviceRGB")
}

public func CGColorSpaceCreateDeviceGray() -> CGColorSpace {
  CGColorSpace(device: "kCGColorSpaceDeviceGray")
}

public final class CGGradient: Sendable {
  let stops: [ColorStop]

  public init?(
    colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?
  ) {
    guard let colors = colors as? [CGColor], !colors.isEmpty else { return nil }
    stops = colors.enumerated().map { index, color in
      let even = CGFloat(index) / CGFloat(max(1, colors.count - 1))
      return ColorStop(color.value, at: locations.map { Double($0[index]) } ?? even)
    }.sorted { $0.location < $1.location }
  }
}
