import CoreImage
import CoreImage.CIFilterBuiltins

@MainActor
extension Barcode {
  /// A widget has too little memory to set up the GPU.
  private static let context: CIContext = CIContext(options: [.useSoftwareRenderer: true])

  /// Whether it is a row of bars, which may have any height.
  var isLinear: Bool { ![.qr, .aztec, .pdf417].contains(format) }
  var isSquare: Bool { [.qr, .aztec].contains(format) }

  /// One pixel to a module. The quiet zone is part of it, so no appearance can take that away.
  var image: CGImage? {
    guard let symbol else { return nil }
    // EAN-13 needs the most of the linear formats, and QR of the others.
    let bounds = symbol.extent.insetBy(dx: isLinear ? -11 : -4, dy: -4)
    return Self.context.createCGImage(symbol.composited(over: CIImage(color: .white)), from: bounds)
  }

  private var symbol: CIImage? {
    guard let message = number.data(using: .isoLatin1) else { return nil }
    switch format {
    case .ean13, .ean8, .upcA:
      return Self.bars(EAN.modules(of: number))
    case .code128:
      let filter = CIFilter.code128BarcodeGenerator()
      (filter.message, filter.quietSpace, filter.barcodeHeight) = (
        message, 0, Float(Self.barHeight)
      )
      return filter.outputImage
    case .qr:
      let filter = CIFilter.qrCodeGenerator()
      filter.message = message
      return filter.outputImage
    case .aztec:
      let filter = CIFilter.aztecCodeGenerator()
      filter.message = message
      return filter.outputImage
    case .pdf417:
      let filter = CIFilter.pdf417BarcodeGenerator()
      filter.message = message
      return filter.outputImage
    }
  }

  private static let barHeight: Int = 48

  private static func bars(_ modules: [Bool]) -> CIImage? {
    let row = Data(modules.map { $0 ? 0 : 255 })
    let pixels = repeatElement(row, count: barHeight).reduce(into: Data(), +=)
    guard let provider = CGDataProvider(data: pixels as CFData) else { return nil }
    let image = CGImage(
      width: row.count, height: barHeight, bitsPerComponent: 8, bitsPerPixel: 8,
      bytesPerRow: row.count, space: CGColorSpaceCreateDeviceGray(), bitmapInfo: [],
      provider: provider, decode: nil, shouldInterpolate: false, intent: .defaultIntent)
    return image.map { CIImage(cgImage: $0) }
  }
}
