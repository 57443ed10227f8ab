import Foundation
import VitrineModel

/// A decoded image with its size in points.
package struct Picture: Sendable {
  package var bitmap: Bitmap
  /// Pixels to a point.
  package var scale: CGFloat
  /// Whether it is meant to take the foreground colour.
  package var isTemplate: Bool = false
  /// Whether it is a custom symbol, whose size follows the font.
  package var isSymbol: Bool = false
  /// Whether its pixels were drawn here, at a size of Vitrine's choosing.
  package private(set) var isVector: Bool = false

  package var size: CGSize {
    CGSize(width: CGFloat(bitmap.width) / scale, height: CGFloat(bitmap.height) / scale)
  }

  package init(bitmap: Bitmap, scale: CGFloat) {
    self.bitmap = bitmap
    self.scale = scale
  }

  /// Reads a bitmap, SVG or PDF file. `scale` applies to bitmaps.
  init(contentsOf file: URL, scale: CGFloat) throws {
    switch file.pathExtension.lowercased() {
    case "svg":
      let data = try Data(contentsOf: file)
      try self.init { try ImageDecoder.decode(data, zoom: $0) }
    case "pdf":
      try self.init { try ImageDecoder.decode(Self.png(ofPDF: file, zoom: $0)) }
    default:
      self.init(bitmap: try ImageDecoder.decode(Data(contentsOf: file)), scale: scale)
    }
  }

  /// Draws a vector large enough to stay sharp when a view resizes it.
  private init(vector draw: (_ zoom: Double) throws -> Bitmap) throws {
    let natural = try draw(1)
    let side = Double(max(natural.width, natural.height))
    let zoom = max(1, min(max(3, (512 / side).rounded(.up)), (4096 / side).rounded(.down)))
    self.init(bitmap: zoom == 1 ? natural : try draw(zoom), scale: zoom)
    isVector = true
  }

  /// Poppler runs as a program because loading its libraries would slow every start.
  private static func png(ofPDF file: URL, zoom: Double) throws -> Data {
    let poppler = try ChildProcess.run(
      "pdftocairo", ["-png", "-transp", "-singlefile", "-r", "\(72 * zoom)", file.path, "-"])
    guard poppler.ending.isSuccess else { throw Failure("it is not a readable PDF") }
    return poppler.output
  }
}
