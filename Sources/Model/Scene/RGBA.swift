import Foundation

/// An sRGB colour with straight alpha; every channel runs from 0 to 1.
package struct RGBA: Sendable, Hashable {
  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package static let clear: RGBA = RGBA(white: 0, alpha: 0)
  package static let black: RGBA = RGBA(white: 0)
  package static let white: RGBA = RGBA(white: 1)

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red.clamped(to: 0...1)
    self.green = green.clamped(to: 0...1)
    self.blue = blue.clamped(to: 0...1)
    self.alpha = alpha.clamped(to: 0...1)
  }

  package init(white: Double, alpha: Double = 1) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// A colour written as `0xRRGGBB`.
  package init(_ hex: Int, _ alpha: Double = 1) {
    self.init(
      red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255,
      blue: Double(hex & 255) / 255, alpha: alpha)
  }

  package init(linearRed red: Double, green: Double, blue: Double, alpha: Double) {
    func encoded(_ light: Double) -> Double {
      light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
    }
    self.init(red: encoded(red), green: encoded(green), blue: encoded(blue), alpha: alpha)
  }

  /// The nearest sRGB colour to a Display P3 one.
  package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
    let (r, g, b) = (Self.linear(red), Self.linear(green), Self.linear(blue))
    self.init(
      linearRed: 1.22494 * r - 0.22494 * g, green: 1.04206 * g - 0.04206 * r,
      blue: 1.09827 * b - 0.01964 * r - 0.07864 * g, alpha: alpha)
  }

  package init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
    func channel(_ phase: Double) -> Double {
      let position = (phase + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(position, 4 - position).clamped(to: 0...1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  package var hsb: (hue: Double, saturation: Double, brightness: Double) {
    let high = max(red, green, blue)
    let range = high - min(red, green, blue)
    guard range > 0 else { return (0, 0, high) }
    let sixths =
      switch high {
      case red: (green - blue) / range
      case green: (blue - red) / range + 2
      default: (red - green) / range + 4
      }
    return ((sixths < 0 ? sixths + 6 : sixths) / 6, range / high, high)
  }

  /// The light that an sRGB channel value stands for.
  package static func linear(_ channel: Double) -> Double {
    channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
  }

  /// As in "#0088FF".
  package var hex: String {
    "#" + [red, green, blue].map { String(format: "%02X", Int(($0 * 255).rounded())) }.joined()
  }

  package func faded(by opacity: Double) -> RGBA {
    withAlpha(alpha * opacity)
  }

  package func withAlpha(_ alpha: Double) -> RGBA {
    RGBA(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Mixes premultiplied, so that a transparent colour lends none of its hue.
  package func blended(with other: RGBA, by share: Double) -> RGBA {
    let mixedAlpha = alpha + (other.alpha - alpha) * share
    let weight = mixedAlpha > 0 ? other.alpha * share / mixedAlpha : share
    return RGBA(
      red: red + (other.red - red) * weight, green: green + (other.green - green) * weight,
      blue: blue + (other.blue - blue) * weight, alpha: mixedAlpha)
  }
}
