import SwiftUI
import TestSupport
import Testing
import VitrineModel

@MainActor @Suite struct UIKitDrawingTests {
  private let red: UInt32 = 0xFFFF_0000
  private let blue: UInt32 = 0xFF00_00FF
  private let square: CGRect = CGRect(x: 0, y: 0, width: 20, height: 20)

  private func drawn(_ actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let format = UIGraphicsImageRendererFormat()
    format.scale = 1
    return UIGraphicsImageRenderer(size: square.size, format: format).image(actions: actions)
  }

  /// Red above, and nothing below.
  private var flag: UIImage {
    drawn { context in
      UIColor.red.setFill()
      context.fill(CGRect(x: 0, y: 0, width: 20, height: 10))
    }
  }

  /// Near the top left, top right and bottom left.
  private func corners(_ image: UIImage) -> [UInt32] {
    image.cgImage.map { [$0.bitmap[1, 1], $0.bitmap[18, 1], $0.bitmap[1, 18]] } ?? []
  }

  @Test func uiKitDrawsUprightAndCoreGraphicsFromBelow() throws {
    let pixels = try #require(flag.cgImage)
    #expect(corners(drawn { _ in flag.draw(in: square) }) == [red, red, 0])
    #expect(corners(drawn { $0.cgContext.draw(pixels, in: square) }) == [0, 0, red])
    #expect(corners(UIImage(cgImage: pixels, scale: 1, orientation: .right)) == [0, red, 0])
    #expect(
      pixels.cropping(to: CGRect(x: 19, y: 9, width: 5, height: 2))?.bitmap.pixels == [red, 0])
  }

  @Test func clipsAndTints() {
    let clipped = drawn { _ in
      UIBezierPath(
        roundedRect: square, byRoundingCorners: .topLeft, cornerRadii: CGSize(width: 10, height: 10)
      ).addClip()
      flag.draw(at: .zero)
    }
    #expect(corners(clipped) == [0, red, 0])
    let tinted = drawn { context in
      flag.draw(at: .zero)
      UIColor.blue.set()
      context.fill(square, blendMode: .sourceIn)
    }
    #expect(corners(tinted) == [blue, blue, 0])
    #expect(corners(flag.withTintColor(.blue)) == [blue, blue, 0])
  }

  @Test func aContextWritesToTheAppsMemory() throws {
    let context = try #require(
      CGContext(
        data: nil, width: 2, height: 1, bitsPerComponent: 8, bytesPerRow: 0,
        space: CGColorSpaceCreateDeviceGray(), bitmapInfo: CGImageAlphaInfo.none.rawValue))
    let memory = try #require(context.data)
    context.setFillColor(gray: 1, alpha: 1)
    context.fill(CGRect(x: 1, y: 0, width: 1, height: 1))
    #expect(Array(UnsafeRawBufferPointer(start: memory, count: 2)) == [0, 255])
  }

  @Test func imagesAreEncodedAndShrunk() {
    #expect(
      flag.jpegData(compressionQuality: 0.8).flatMap { UIImage(data: $0) }?.size == square.size)
    #expect(
      flag.preparingThumbnail(of: CGSize(width: 10, height: 40))?.size
        == CGSize(width: 10, height: 10))
    #expect(UIGraphicsImageRenderer(size: .zero).image { _ in }.size == .zero)
    let star = UIImage(
      systemName: "star", withConfiguration: UIImage.SymbolConfiguration(pointSize: 60))
    #expect(star?.size.height ?? 0 > 55)
  }

  @Test func stringsMeasureAsTextDoes() {
    let font = UIFont.systemFont(ofSize: 17, weight: .bold)
    let size = "Balance".size(withAttributes: [.font: font])
    Laid(scale: 3) { Text("Balance").font(Font(font)).named("a") }.expect(
      "a", [(320 - size.width) / 2], within: 0.5)
    let letter = drawn { _ in
      ("W" as NSString).draw(
        at: .zero, withAttributes: [.font: font, .foregroundColor: UIColor.red])
    }
    #expect(letter.cgImage?.bitmap.pixels.contains(red) == true)
    let large = UITraitCollection(preferredContentSizeCategory: .accessibilityMedium)
    #expect(UIFont.preferredFont(forTextStyle: .body, compatibleWith: large).pointSize == 28)
    #expect(UIFontMetrics.default.scaledValue(for: 22, compatibleWith: large) == 34)
  }

  @Test func htmlGivesItsWords() throws {
    let html = Data("<style>p {}</style><p>Caf&eacute; &amp;\n <b>t&#233;</b></p><p>1 < 2</p>".utf8)
    let text = try NSAttributedString(
      data: html,
      options: [
        .documentType: NSAttributedString.DocumentType.html,
        .characterEncoding: String.Encoding.utf8.rawValue,
      ],
      documentAttributes: nil)
    #expect(text.string == "Café & té\n1 < 2\n")
  }

  @Test func theScreenRemembersItsBrightness() {
    UIScreen.main.brightness = 0.25
    #expect(UIScreen.main.brightness == 0.25)
    UIScreen.main.brightness = 3
    #expect(UIScreen.main.brightness == 1)
  }

  @Test func aSymbolHasPixelsAtTheScreensScale() throws {
    let star = try #require(UIImage(systemName: "star"))
    let pixels = try #require(star.cgImage)
    #expect(star.scale == 3 && abs(CGFloat(pixels.height) - 3 * star.size.height) <= 1)
    #expect(star.pngData().flatMap { UIImage(data: $0) }?.size == pixels.bitmap.size)
  }

  @Test func aFilesNameGivesItsScale() throws {
    let (data, file) = (
      try #require(flag.pngData()),
      URL.temporaryDirectory.appending(path: "\(scratchName())@2x.png")
    )
    try data.write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    #expect(UIImage(contentsOfFile: file.path)?.size == CGSize(width: 10, height: 10))
    #expect(UIImage(data: data, scale: 0)?.size == square.size)
  }

  @Test func aTurnedImageGainsNoPixel() throws {
    let strip = try #require(flag.cgImage?.cropping(to: CGRect(x: 0, y: 0, width: 20, height: 3)))
    #expect(
      UIImage(cgImage: strip, scale: 1, orientation: .left).size == CGSize(width: 3, height: 20))
  }

  @Test func anOpaqueContextClearsToBlack() {
    let format = UIGraphicsImageRendererFormat()
    (format.scale, format.opaque) = (1, true)
    let image = UIGraphicsImageRenderer(size: square.size, format: format).image { context in
      UIColor.red.setFill()
      context.fill(square)
      context.cgContext.clear(CGRect(x: 0, y: 10, width: 20, height: 10))
    }
    #expect(corners(image) == [red, red, 0xFF00_0000])
  }

  @Test func aLinearColourIsEncoded() throws {
    let space = try #require(CGColorSpace(name: CGColorSpace.linearSRGB))
    #expect(CGColor(colorSpace: space, components: [0.2, 0, 1, 1])?.value.hex == "#7C00FF")
  }

  @Test func aStringKeepsToTheHeightItIsGiven() throws {
    let words = NSAttributedString(string: "W\nW\nW")
    let image = drawn { _ in words.draw(in: CGRect(x: 0, y: 0, width: 20, height: 10)) }
    let pixels = try #require(image.cgImage).bitmap.pixels
    #expect(pixels[..<200].contains { $0 != 0 } && pixels[200...].allSatisfy { $0 == 0 })
    let box = words.boundingRect(
      with: CGSize(width: 100, height: 20),
      options: [.usesLineFragmentOrigin, .truncatesLastVisibleLine], context: nil)
    #expect(box.height == "W".size().height)
  }

  @Test func whatStringDrawingLacksIsNoted() {
    let style = NSMutableParagraphStyle()
    (style.alignment, style.lineBreakMode) = (.justified, .byCharWrapping)
    _ = Approximation.takeNotes()
    _ = drawn { _ in "W".draw(in: square, withAttributes: [.paragraphStyle: style]) }
    #expect(
      Approximation.takeNotes().map(\.message) == [
        "the alignment justified is ignored", "the line break mode byCharWrapping is ignored",
      ])
  }
}
