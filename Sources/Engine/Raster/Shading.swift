import Foundation
import VitrineModel

/// A gradient as pixels. cairo has no angular gradient, and looking colours up in a ramp is several
/// times faster than its linear and radial ones.
struct Shading {
  let stops: [ColorStop]
  let geometry: GradientGeometry

  /// `mapping` leads from the bitmap's pixels to the gradient's coordinates.
  func bitmap(width: Int, height: Int, mapping: AffineTransform) -> Bitmap {
    let grid = Grid(width: width, height: height, mapping: mapping)
    switch geometry {
    case .linear(let start, let end):
      let line = SIMD2(Double(end.x - start.x), Double(end.y - start.y))
      let squared = max((line * line).sum(), 1e-12)
      let ramp = Ramp(stops, length: squared.squareRoot() / mapping.magnification)
      let toShare = AffineTransform(
        m11: line.x / squared, m12: 0, m21: line.y / squared, m22: 0, tX: 0, tY: 0)
      return grid.seen(from: start, through: toShare).bitmap(ramp) { share, _ in share }
    case .radial(let center, let inner, let outer, let aspect):
      let ramp = Ramp(stops, length: abs(outer - inner) / mapping.magnification)
      let (start, rate) = (Float(inner), 1 / Float(outer - inner))
      return grid.seen(from: center, through: AffineTransform(scaleByX: 1, byY: 1 / aspect))
        .bitmap(ramp) { x, y in ((x * x + y * y).squareRoot() - start) * rate }
    case .angular(let center, let start, let end):
      // In turns. Outside a sweep of less than one, each end's colour runs on to mid-gap.
      let (first, span) = (Float(start / (2 * .pi)), Float((end - start) / (2 * .pi)))
      let (halfGap, excess) = (max(1 - abs(span), 0) / 2, max(abs(span) - 1, 0))
      let (sign, rate): (Float, Float) = (span < 0 ? -1 : 1, 1 / max(abs(span), 1e-9))
      let lead = halfGap - sign * first
      let phase = lead - lead.rounded(.down) + (span < 0 ? 1 : 0)
      return grid.seen(from: center, through: .identity).bitmap(Ramp(stops, length: 2048)) { x, y in
        let along = sign * Self.turns(x: x, y: y) + phase
        return ((along < 1 ? along : along - 1) - halfGap + excess) * rate
      }
    }
  }

  /// The direction of a point, from 0 to 1, within a tenth of a degree. `atan2` is far slower.
  @inline(__always)
  private static func turns(x: Float, y: Float) -> Float {
    let slope = min(abs(x), abs(y)) / max(abs(x), abs(y))
    let octant = slope * (0.125 + (1 - slope) * (0.03895 + 0.01055 * slope))
    let quadrant = abs(y) > abs(x) ? 0.25 - octant : octant
    let half = x < 0 ? 0.5 - quadrant : quadrant
    return y < 0 ? 1 - half : half
  }
}

/// A gradient's colours at even steps from 0 to 1, about one to a pixel.
private struct Ramp {
  let pixels: [UInt32]

  init(_ stops: [ColorStop], length: Double) {
    let steps = length.clamped(to: 64...4096).rounded()
    var pixels: [UInt32] = []
    pixels.reserveCapacity(Int(steps) + 1)
    var from = (color: Pixel.channels(of: stops.first?.color ?? .clear), step: 0.0)
    for stop in stops {
      let to = (
        color: Pixel.channels(of: stop.color), step: stop.location.clamped(to: 0...1) * steps
      )
      let slope = (to.color - from.color) / Float(max(to.step - from.step, 1e-6))
      pixels += (pixels.count..<max(pixels.count, Int(to.step.rounded(.up)))).map {
        Pixel.pack(channels: from.color + slope * Float(Double($0) - from.step))
      }
      from = to
    }
    let rest = Int(steps) + 1 - pixels.count
    self.pixels = pixels + repeatElement(Pixel.pack(channels: from.color), count: rest)
  }
}

/// Where the pixels of a bitmap lie in some other coordinates.
private struct Grid {
  let width: Int
  let height: Int
  let mapping: AffineTransform

  func seen(from origin: CGPoint, through transform: AffineTransform) -> Grid {
    let shift = AffineTransform(translationByX: -origin.x, byY: -origin.y)
    return Grid(width: width, height: height, mapping: mapping.then(shift).then(transform))
  }

  /// `share` says how far along the ramp a point is.
  @inline(__always)
  func bitmap(_ ramp: Ramp, share: (Float, Float) -> Float) -> Bitmap {
    let last = Float(ramp.pixels.count - 1)
    let (stepX, stepY) = (Float(mapping.m11), Float(mapping.m12))
    let places = UnsafeMutablePointer<Float>.allocate(capacity: width)
    defer { places.deallocate() }
    let isRowPlain = stepX == 0 && stepY == 0
    let pixels = [UInt32](unsafeUninitializedCapacity: width * height) { pixels, count in
      for y in 0..<height {
        let first = mapping.transform(CGPoint(x: 0.5, y: Double(y) + 0.5))
        let (left, top) = (Float(first.x), Float(first.y))
        // A loop of arithmetic alone, which the compiler can vectorise.
        for x in 0..<(isRowPlain ? 1 : width) {
          let steps = Float(Int32(truncatingIfNeeded: x))
          let place = share(left + steps * stepX, top + steps * stepY) * last + 0.5
          // Written so that a place that is not a number counts as 0.
          places[x] = min(place > 0 ? place : 0, last)
        }
        let row = pixels.baseAddress! + y * width
        if isRowPlain {
          row.initialize(repeating: ramp.pixels[Int(places[0])], count: width)
        } else {
          for x in 0..<width { row[x] = ramp.pixels[Int(places[x])] }
        }
      }
      count = width * height
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}
