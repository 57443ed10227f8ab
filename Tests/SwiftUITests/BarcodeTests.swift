import SwiftUI
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@MainActor @Suite struct BarcodeTests {
  private func code(_ name: String, _ message: String) -> CIImage? {
    CIFilter(name: name, parameters: ["inputMessage": Data(message.utf8)])?.outputImage
  }

  @Test(arguments: ["QRCode", "AztecCode", "PDF417Barcode", "Code128Barcode"])
  func aCodeInAViewScans(kind: String) throws {
    let output = try #require(code("CI\(kind)Generator", "Member 0042-7"))
      .transformed(by: CGAffineTransform(scaleX: 2, y: 2))
    let image = try #require(CIContext().createCGImage(output, from: output.extent))
    let laid = Laid(400, 200) { Image(uiImage: UIImage(cgImage: image)).interpolation(.none) }
    let file = URL.temporaryDirectory.appending(path: "\(scratchName()).png")
    try PNGEncoder.encode(Rasterizer.draw(laid.scene), keepsAlpha: false).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let scan = try ChildProcess.run("ZXingReader", [file.path])
    #expect(String(decoding: scan.output, as: UTF8.self).contains("\"Member 0042-7\""))
  }

  @Test func aModuleIsAPixel() {
    let square = CIFilter.qrCodeGenerator()
    square.message = Data("twelve bytes".utf8)
    #expect(square.outputImage?.extent == CGRect(x: 0, y: 0, width: 23, height: 23))
    square.correctionLevel = "H"
    #expect(square.outputImage?.extent.width == 27)
    let bars = CIFilter.code128BarcodeGenerator()
    (bars.message, bars.quietSpace) = (Data("A".utf8), 0)
    #expect(bars.outputImage?.extent.size == CGSize(width: 46, height: 32))
  }

  @Test func whatCannotBeEncodedGivesNoImage() {
    #expect(code("CICode128BarcodeGenerator", "é") == nil)
    #expect(code("CIQRCodeGenerator", String(repeating: "x", count: 5000)) == nil)
  }

  @Test func falseColorPaintsBothKindsOfModule() throws {
    let filter = CIFilter.falseColor()
    (filter.inputImage, filter.color0, filter.color1) = (
      code("CIQRCodeGenerator", "a"), .red, .clear
    )
    let output = try #require(filter.outputImage)
    let bitmap = try #require(CIContext().createCGImage(output, from: output.extent)).bitmap
    // The margin, then the corners of the three finder patterns.
    #expect(
      [bitmap[0, 0], bitmap[1, 1], bitmap[21, 1], bitmap[1, 21]] == [
        0, 0xFFFF_0000, 0xFFFF_0000, 0xFFFF_0000,
      ])
  }
}
