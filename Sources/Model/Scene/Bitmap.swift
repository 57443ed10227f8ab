/// Pixels in rows from the top, each a premultiplied `0xAARRGGBB`.
package struct Bitmap: Sendable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  /// The most pixels in a picture or a decoded image: more than a 48-megapixel photo has.
  package static let pixelLimit: Int = 64_000_000
  /// The longest side that cairo can address.
  package static let sideLimit: Int = 32_767

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  /// A transparent bitmap.
  package init(width: Int, height: Int) {
    self.init(width: width, height: height, pixels: Array(repeating: 0, count: width * height))
  }

  package static func canHold(width: Double, height: Double) -> Bool {
    max(width, height) <= Double(sideLimit) && width * height <= Double(pixelLimit)
  }

  package subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] }
}

extension Bitmap {
  /// Whether it is mostly opaque and not of one shade, so that its silhouette would tell little.
  package var isDetailed: Bool {
    let side = 23
    let greens = (0..<side * side).map { self[$0 % side * width / side, $0 / side * height / side] }
      .filter { $0 >> 24 > 240 }.map { $0 >> 8 & 255 }.sorted()
    return greens.count > side * side / 2
      && greens[greens.count * 97 / 100] - greens[greens.count * 3 / 100] > 8
  }
}
