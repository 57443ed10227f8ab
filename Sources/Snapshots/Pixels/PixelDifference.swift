import Foundation
import VitrineModel

/// The pixels in which two pictures differ, with their top left corners together.
///
/// A pixel that only one of them has always differs.
package struct PixelDifference: Sendable {
  package let before: Bitmap
  package let after: Bitmap
  package private(set) var count: Int = 0
  /// Around all the pixels that differ.
  package private(set) var bounds: CGRect = .null
  private let levels: Int

  private static let highlight: UInt32 = 0xFF_E0_00_7A

  package init(before: Bitmap, after: Bitmap, levels: Int = 0) {
    self.before = before
    self.after = after
    self.levels = levels
    var (count, left, right, top, bottom) = (0, width, 0, height, 0)
    forEachDifference { x, y in
      count += 1
      (left, right, top, bottom) = (min(left, x), max(right, x + 1), min(top, y), y + 1)
    }
    self.count = count
    if count > 0 { bounds = CGRect(x: left, y: top, width: right - left, height: bottom - top) }
  }

  package var isResized: Bool { (before.width, before.height) != (after.width, after.height) }
  package var percent: Double { 100 * Double(count) / Double(width * height) }

  /// As in "2.4% of pixels". A share too small to print is given as a count.
  package var words: String {
    percent < 0.1 ? count.counting("pixel") : String(format: "%.1f%% of pixels", percent)
  }

  /// A faded copy of `after`, with the differences in a strong colour.
  package var picture: Bitmap {
    var picture = Bitmap(width: width, height: height)
    for y in 0..<after.height {
      for x in 0..<after.width where after[x, y] >> 24 > 0 {
        let grey = 191 + (after[x, y] >> 8 & 255) / 4
        picture.pixels[y * width + x] = 0xFF00_0000 | grey * 0x01_01_01
      }
    }
    forEachDifference { picture.pixels[$1 * width + $0] = Self.highlight }
    return picture
  }

  /// The two colours, if most of the difference is one flat colour becoming another.
  var recoloring: (from: UInt32, to: UInt32)? {
    guard !isResized else { return nil }
    // A majority vote finds the only possible winner in one pass; a second pass counts it.
    var (candidate, lead): ((UInt32, UInt32), Int) = ((0, 0), 0)
    forEachDifference { x, y in
      if lead == 0 { candidate = (before[x, y], after[x, y]) }
      lead += (before[x, y], after[x, y]) == candidate ? 1 : -1
    }
    var votes = 0
    forEachDifference { votes += (before[$0, $1], after[$0, $1]) == candidate ? 1 : 0 }
    return 2 * votes > count && (candidate.0 & candidate.1) >> 24 == 255 ? candidate : nil
  }

  /// The largest difference in any one channel.
  static func distance(_ a: UInt32, _ b: UInt32) -> Int {
    func gap(_ shift: UInt32) -> Int { abs(Int(a >> shift & 255) - Int(b >> shift & 255)) }
    return max(max(gap(0), gap(8)), max(gap(16), gap(24)))
  }

  private var width: Int { max(before.width, after.width) }
  private var height: Int { max(before.height, after.height) }

  private func forEachDifference(_ visit: (_ x: Int, _ y: Int) -> Void) {
    before.pixels.withUnsafeBufferPointer { old in
      after.pixels.withUnsafeBufferPointer { new in
        for y in 0..<height {
          let oldRow =
            y < before.height ? old[(y * before.width)...].prefix(before.width) : old[..<0]
          let newRow = y < after.height ? new[(y * after.width)...].prefix(after.width) : new[..<0]
          let (a, b) = (
            UnsafeBufferPointer(rebasing: oldRow), UnsafeBufferPointer(rebasing: newRow)
          )
          let shared = min(a.count, b.count)
          if shared > 0, memcmp(a.baseAddress!, b.baseAddress!, 4 * shared) != 0 {
            for x in 0..<shared where a[x] != b[x] && Self.distance(a[x], b[x]) > levels {
              visit(x, y)
            }
          }
          for x in shared..<max(a.count, b.count) { visit(x, y) }
        }
      }
    }
  }
}
