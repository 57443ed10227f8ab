import Foundation
import TestSupport
import Testing
import VitrineModel

@testable import VitrineSnapshots

extension Bitmap {
  init(_ width: Int, _ height: Int, of pixel: UInt32) {
    self.init(width: width, height: height, pixels: Array(repeating: pixel, count: width * height))
  }

  func painted(_ pixel: UInt32, x: Range<Int>, y: Range<Int>) -> Bitmap {
    var copy = self
    for row in y { for column in x { copy.pixels[row * width + column] = pixel } }
    return copy
  }
}

@Suite struct PixelTests {
  private let white: Bitmap = Bitmap(10, 10, of: 0xFFFF_FFFF)
  private let caption: Caption = Caption(look: "", scenario: "", scale: 1, elements: [])

  private func words(_ bitmap: Bitmap, _ tolerance: Tolerance = .exact) throws -> [String]? {
    try Comparison(
      reference: Snapshot(png: white.png, caption: caption), png: bitmap.png, caption: caption,
      tolerance: tolerance
    )?.changes.map(\.words)
  }

  @Test func oneLevelInOnePixelIsADifferenceUnlessTolerated() throws {
    let touched = white.painted(0xFFFF_FEFF, x: 3..<4, y: 5..<6)
    #expect(
      try words(touched) == [
        "an area of 1 × 1 pt at (3, 5) changed colour, from #FFFFFF to #FFFEFF"
      ])
    #expect(try words(touched, Tolerance(levels: 1)) == nil)
    #expect(try words(touched, Tolerance(percent: 1)) == nil)
    #expect(try words(touched, Tolerance(percent: 0.99)) != nil)
  }

  @Test func anotherSizeIsNeverTolerated() throws {
    #expect(
      try words(Bitmap(10, 11, of: 0xFFFF_FFFF), Tolerance(percent: 100)) == [
        "the picture went from 10 × 10 pt to 10 × 11 pt"
      ])
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func theCountIsThatOfAPlainLoop(seed: UInt64) {
    var dice = SeededGenerator(seed: seed)
    func noise() -> Bitmap {
      let (width, height) = (
        Int.random(in: 1...6, using: &dice), Int.random(in: 1...6, using: &dice)
      )
      return Bitmap(
        width: width, height: height,
        pixels: (0..<width * height).map { _ in .random(in: 0...1, using: &dice) })
    }
    let (a, b) = (noise(), noise())
    func pixel(_ bitmap: Bitmap, _ at: Int) -> UInt32? {
      at % 6 < bitmap.width && at / 6 < bitmap.height ? bitmap[at % 6, at / 6] : nil
    }
    let expected = (0..<36).count { pixel(a, $0) != pixel(b, $0) }
    #expect(PixelDifference(before: a, after: b).count == expected)
    #expect(
      PixelDifference(before: b, after: a).picture.pixels.count { $0 == 0xFFE0_007A } == expected)
  }

  @Test func whatAScreenshotLacksIsNotSaidToFit() {
    let bar = Element(role: .text, frame: CGRect(x: 0, y: 0, width: 10, height: 10), text: "Bar")
    let overlay = Overlay(
      picture: white.painted(0xFF00_0000, x: 2..<8, y: 4..<6), elements: [bar], scale: 1,
      screenshot: white, ignored: (0, 0), levels: 0)
    #expect(overlay.shifts.map(\.words) == ["“Bar” looks different, or is over 8 pt away"])
  }

  @Test(arguments: 0..<5 as Range<UInt64>) func aPictureIsFoundInAScreenshot(seed: UInt64) {
    var dice = SeededGenerator(seed: seed)
    let (x, y) = (Int.random(in: 0...40, using: &dice), Int.random(in: 0...60, using: &dice))
    let picture = Bitmap(60, 60, of: 0xFFFF_FFFF).painted(0xFF00_0000, x: 20..<40, y: 20..<26)
      .painted(0xFF00_0000, x: 5..<55, y: 45..<55)
    let screenshot = Bitmap(100, 120, of: 0xFF20_4080).painted(
      0xFFFF_FFFF, x: x..<x + 60, y: y..<y + 60
    )
    .painted(0xFF00_0000, x: x + 20..<x + 40, y: y + 21..<y + 27).painted(
      0xFF00_0000, x: x + 5..<x + 55, y: y + 45..<y + 55)
    let bar = Element(role: .text, frame: CGRect(x: 8, y: 8, width: 14, height: 7), text: "Bar")
    let overlay = Overlay(
      picture: picture, elements: [bar], scale: 2, screenshot: screenshot, ignored: (0, 0),
      levels: 0)
    #expect(overlay.origin == CGPoint(x: Double(x) / 2, y: Double(y) / 2))
    #expect(overlay.shifts.map(\.words) == ["“Bar” fits best 0.5 pt down"])
    #expect(overlay.difference.count == 40)
  }
}
