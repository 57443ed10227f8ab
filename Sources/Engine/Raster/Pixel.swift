import VitrineModel

/// Conversions between a bitmap's premultiplied pixels and straight colours.
package enum Pixel {
  package static func pack(_ color: RGBA) -> UInt32 {
    pack(channels: channels(of: color))
  }

  /// `color` is red, green, blue and alpha, from 0 to 1.
  static func pack(_ color: SIMD4<Float>) -> UInt32 {
    pack(channels: SIMD4(color.x, color.y, color.z, 1) * (color.w * 255))
  }

  /// Premultiplied, from 0 to 255, so that in a mix a transparent colour lends none of its hue.
  static func channels(of color: RGBA) -> SIMD4<Float> {
    SIMD4(Float(color.red), Float(color.green), Float(color.blue), 1) * Float(color.alpha * 255)
  }

  @inline(__always)
  static func pack(channels: SIMD4<Float>) -> UInt32 {
    func byte(_ channel: Float) -> UInt32 { UInt32(truncatingIfNeeded: Int(channel + 0.5)) }
    return byte(channels.w) << 24 | byte(channels.x) << 16 | byte(channels.y) << 8
      | byte(channels.z)
  }

  static func unpack(_ pixel: UInt32) -> SIMD4<Float> {
    let alpha = Float(pixel >> 24)
    guard alpha > 0 else { return .zero }
    return SIMD4(
      Float(pixel >> 16 & 255) / alpha, Float(pixel >> 8 & 255) / alpha, Float(pixel & 255) / alpha,
      alpha / 255)
  }
}
