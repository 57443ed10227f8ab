import Foundation

/// PNG's filter that writes each byte less the one above it.
enum UpFilter {
  static let code: UInt8 = 2

  private typealias Quad = SIMD4<UInt32>
  /// How many pixels are compared at once.
  private static let stretch: Int = 32

  /// `output` starts zeroed, so the many pixels that equal those above cost only a comparison.
  /// Two zeros may be written past the row's end.
  static func write(
    _ row: UnsafePointer<UInt32>, above: UnsafePointer<UInt32>, count: Int, keepsAlpha: Bool,
    to output: UnsafeMutableRawPointer
  ) {
    let (row, above, size) = (UnsafeRawPointer(row), UnsafeRawPointer(above), keepsAlpha ? 4 : 3)
    func differs(from x: Int, count: Int) -> Bool {
      memcmp(row + 4 &* x, above + 4 &* x, 4 &* count) != 0
    }
    guard differs(from: 0, count: count) else { return }
    let whole = count & ~3
    for start in stride(from: 0, to: whole, by: stretch) {
      let end = min(start &+ stretch, whole)
      guard differs(from: start, count: end &- start) else { continue }
      for quad in start / 4..<end / 4 {
        write(
          row.loadUnaligned(fromByteOffset: 16 &* quad, as: Quad.self),
          above: above.loadUnaligned(fromByteOffset: 16 &* quad, as: Quad.self),
          keepsAlpha: keepsAlpha, to: output + 4 &* size &* quad)
      }
    }
    for x in whole..<count {
      var bytes = SIMD4<UInt32>.zero
      write(
        Quad(repeating: row.load(fromByteOffset: 4 * x, as: UInt32.self)),
        above: Quad(repeating: above.load(fromByteOffset: 4 * x, as: UInt32.self)),
        keepsAlpha: keepsAlpha, to: &bytes)
      (output + size * x).copyMemory(from: &bytes, byteCount: size)
    }
  }

  @inline(__always)
  private static func write(
    _ pixels: Quad, above: Quad, keepsAlpha: Bool, to output: UnsafeMutableRawPointer
  ) {
    guard !keepsAlpha else {
      return output.storeBytes(of: difference(straight(pixels), straight(above)), as: Quad.self)
    }
    let pairs = unsafeBitCast(difference(pixels, above), to: SIMD2<UInt64>.self)
    let packed = pairs & 0xFF_FFFF | (pairs &>> 8) & 0xFFFF_FF00_0000
    output.storeBytes(of: packed[0], as: UInt64.self)
    output.storeBytes(of: packed[1], toByteOffset: 6, as: UInt64.self)
  }

  /// Byte by byte, with red and blue swapped into the file's order.
  @inline(__always)
  private static func difference(_ pixels: Quad, _ above: Quad) -> Quad {
    let bytes =
      unsafeBitCast(pixels, to: SIMD16<UInt8>.self) &- unsafeBitCast(above, to: SIMD16<UInt8>.self)
    let change = unsafeBitCast(bytes, to: Quad.self)
    let redAndBlue = change & 0x00FF_00FF
    return change & 0xFF00_FF00 | redAndBlue &<< 16 | redAndBlue &>> 16
  }

  @inline(__always)
  private static func straight(_ pixels: Quad) -> Quad {
    guard (pixels[0] & pixels[1] & pixels[2] & pixels[3]) >> 24 != 255 else { return pixels }
    return Quad(straight(pixels[0]), straight(pixels[1]), straight(pixels[2]), straight(pixels[3]))
  }

  private static func straight(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    if alpha == 255 || alpha == 0 { return pixel }
    func channel(_ shift: UInt32) -> UInt32 {
      min(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift
    }
    return alpha << 24 | channel(16) | channel(8) | channel(0)
  }
}
