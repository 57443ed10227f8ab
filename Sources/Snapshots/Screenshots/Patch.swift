import Foundation
import VitrineModel

/// A sample of one part of a picture, which can be looked for in another.
struct Patch {
  struct Offset: Equatable {
    var x: Int
    var y: Int
  }

  private var samples: [(x: Int, y: Int, pixel: UInt32)] = []
  /// The commonest colour.
  private var ground: UInt32 = 0

  /// Takes about `count` opaque pixels: half on a grid, and half from whatever stands out from the
  /// ground, since text is too thin for a grid to catch.
  init(of bitmap: Bitmap, in area: CGRect, count: Int) {
    let area = area.integral.intersection(
      CGRect(x: 0, y: 0, width: bitmap.width, height: bitmap.height))
    guard !area.isEmpty else { return }
    let side = Int((Double(count) / 2).squareRoot())
    func grid(_ start: CGFloat, _ length: CGFloat, lines: Int) -> [Int] {
      Set((0...lines).map { Int(start) + $0 * (Int(length) - 1) / lines }).sorted()
    }
    func points(lines: Int) -> [(x: Int, y: Int, pixel: UInt32)] {
      let columns = grid(area.minX, area.width, lines: lines)
      return grid(area.minY, area.height, lines: lines)
        .flatMap { y in columns.map { ($0, y, bitmap[$0, y]) } }.filter { $0.pixel >> 24 == 255 }
    }
    samples = points(lines: side)
    ground = samples.grouped(by: \.pixel).max { $0.members.count < $1.members.count }?.key ?? 0
    let ink = points(lines: 4 * side).filter { PixelDifference.distance($0.pixel, ground) > 48 }
    samples += stride(from: 0, to: ink.count, by: 1 + 2 * ink.count / count).map { ink[$0] }
  }

  /// The offset at which it fits best. `start` is tried first, and wins a tie.
  func bestOffset(
    in bitmap: Bitmap, from start: Offset, x: ClosedRange<Int>, y: ClosedRange<Int>, step: Int = 1
  ) -> Offset {
    var best = (offset: start, cost: cost(at: start, in: bitmap, limit: .max))
    for row in stride(from: y.lowerBound, through: y.upperBound, by: step) {
      for column in stride(from: x.lowerBound, through: x.upperBound, by: step) {
        let offset = Offset(x: column, y: row)
        let cost = cost(at: offset, in: bitmap, limit: best.cost)
        if cost < best.cost { best = (offset, cost) }
      }
    }
    return best.offset
  }

  /// Whether the bitmap there is clearly more like the patch than its bare ground would be.
  func isRecognizable(in bitmap: Bitmap, at offset: Offset) -> Bool {
    let ink = samples.reduce(0) { $0 + PixelDifference.distance($1.pixel, ground) }
    return 5 * cost(at: offset, in: bitmap, limit: .max) <= 3 * ink
  }

  /// Stops adding at `limit`. A sample that falls outside the bitmap costs the most.
  private func cost(at offset: Offset, in bitmap: Bitmap, limit: Int) -> Int {
    var cost = 0
    for sample in samples {
      let (x, y) = (sample.x + offset.x, sample.y + offset.y)
      let isInside = x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height
      cost += isInside ? PixelDifference.distance(sample.pixel, bitmap[x, y]) : 255
      if cost >= limit { break }
    }
    return cost
  }
}
