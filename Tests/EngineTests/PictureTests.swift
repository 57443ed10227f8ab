import Foundation
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@Suite struct PictureTests {
  /// gdk-pixbuf reads back, through libpng, what the encoder wrote.
  @Test(arguments: 0..<20)
  func pngsKeepEveryPixel(seed: Int) throws {
    var random = SeededGenerator(seed: UInt64(seed))
    func next() -> UInt32 { .random(in: 0...0xFF_FFFF, using: &random) }
    let (width, height, keepsAlpha) = (
      1 + Int(next() % 400), 1 + Int(next() % 300), seed.isMultiple(of: 2)
    )
    var color: UInt32 = 0xFF00_0000
    let pixels = (0..<width * height).map { _ in
      if next() % 200 < seed * seed {
        color = keepsAlpha && next() % 3 == 0 ? 0 : 0xFF00_0000 | next()
      }
      return color
    }
    let decoded = try ImageDecoder.decode(
      PNGEncoder.encode(
        Bitmap(width: width, height: height, pixels: pixels), keepsAlpha: keepsAlpha))
    #expect(decoded.width == width && decoded.pixels.elementsEqual(pixels))
  }

  @Test func translucentPixelsSurvive() throws {
    let bitmap = Bitmap(width: 2, height: 1, pixels: [0x8080_4000, 0x4000_2040])
    #expect(
      try ImageDecoder.decode(PNGEncoder.encode(bitmap, keepsAlpha: true)).pixels == bitmap.pixels)
  }

  @Test func damagedAndEnormousImagesAreRefused() {
    #expect(throws: Failure("it is damaged, or not an image that Vitrine reads")) {
      try ImageDecoder.decode(Data("text".utf8))
    }
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>"#
    #expect(throws: Failure("it is 20000 by 20000 pixels, past the limit of 64 million")) {
      try ImageDecoder.decode(Data(svg.utf8))
    }
  }

  @Test func damagedFilesAreDecodedOrRefused() {
    let bitmap = Bitmap(width: 9, height: 7, pixels: (0..<63).map { 0xFF00_0000 | $0 &* 0x01_2345 })
    let files = [
      PNGEncoder.encode(bitmap, keepsAlpha: true), JPEGEncoder.encode(bitmap, quality: 1),
    ]
    for seed in Seeds.first(100) {
      var random = SeededGenerator(seed: seed)
      var file = files[Int(seed % 2)] ?? Data()
      file[.random(in: file.indices, using: &random)] = .random(in: 0...255, using: &random)
      do {
        let decoded = try ImageDecoder.decode(file)
        #expect(Bitmap.canHold(width: Double(decoded.width), height: Double(decoded.height)))
      } catch {
        #expect(error.description.hasPrefix("it is "))
      }
    }
  }

  @Test func aPhotoThatClaimsFiftyThousandPixelsIsRefused() throws {
    var file = try #require(JPEGEncoder.encode(Bitmap(width: 8, height: 8), quality: 1))
    let frame = try #require(file.firstRange(of: [0xFF, 0xC0])).upperBound
    file.replaceSubrange(frame + 3..<frame + 7, with: [0xC3, 0x50, 0xC3, 0x50])
    #expect(throws: Failure("it is 50000 by 50000 pixels, past the limit of 64 million")) {
      try ImageDecoder.decode(file)
    }
  }

  @Test func roundedCornersHaveTheirRadius() {
    let square = CGRect(x: 0, y: 0, width: 100, height: 100)
    let circle = Outline(roundedRect: square, radii: CornerRadii(all: 80), isContinuous: true)
    #expect(circle.polylines.joined().allSatisfy { abs(hypot($0.x - 50, $0.y - 50) - 50) < 0.01 })
    let smooth = Outline(roundedRect: square, radii: CornerRadii(all: 20), isContinuous: true)
    #expect(
      smooth.segments.contains {
        if case .line(let end) = $0 { abs(end.y - 30.5733) < 0.001 } else { false }
      })
  }

  @Test func trimmingFollowsLength() {
    let quarter = Outline(ellipseIn: CGRect(x: -10, y: -10, width: 20, height: 20)).trimmed(
      from: 0, to: 0.375)
    #expect(
      abs(quarter.currentPoint!.x + 7.071) < 0.02 && abs(quarter.currentPoint!.y - 7.071) < 0.02)
    let side = Outline(rect: CGRect(x: 0, y: 0, width: 30, height: 10)).trimmed(
      from: 0.125, to: 0.25
    ).bounds
    #expect(abs(side.minX - 10) < 0.001 && abs(side.maxX - 20) < 0.001 && side.height == 0)
  }
}
