import Foundation
import VitrineModel

extension Bitmap {
  /// Points to a degree, for a phone held 32 cm from the eye.
  private static let pointsPerDegree: Float = 34

  /// The picture as someone with that sight would see it. `scale` is its pixels to a point.
  package func seen(with vision: Vision, scale: CGFloat) -> Bitmap {
    // Light mixes in the eye, so everything is done on linear, premultiplied values.
    var light = pixels.map(Light.decode)
    switch vision {
    case .acuity(let denominator):
      // Caves and Johnsen (2018) pass exp(-3.56 (af)²) of each frequency f, where a is the period
      // of the finest grating seen. That is a Gaussian blur. 20/20 sees 30 cycles in a degree.
      let period = Float(denominator) / 20 / 30 * Self.pointsPerDegree * Float(scale)
      Light.blur(&light, width: width, deviation: period * sqrt(3.56 / 2) / .pi)
    case .lowContrast:
      // A loss of 0.6 log units at every frequency leaves a quarter of each difference from the mean.
      let sum = light.reduce(SIMD4<Double>.zero) { $0 + SIMD4($1) }
      let mean = SIMD4<Float>(sum / max(sum.w, 1))
      light = light.map { 0.25 * $0 + 0.75 * mean * $0.w }
    // Machado, Oliveira and Fernandes (2009), at full severity.
    case .protanopia:
      light = Light.mixing(
        light, [0.152286, 1.052583, -0.204868, 0], [0.114503, 0.786281, 0.099216, 0],
        [-0.003882, -0.048116, 1.051998, 0])
    case .deuteranopia:
      light = Light.mixing(
        light, [0.367322, 0.860646, -0.227968, 0], [0.280085, 0.672501, 0.047413, 0],
        [-0.011820, 0.042940, 0.968881, 0])
    case .tritanopia:
      light = Light.mixing(
        light, [1.255528, -0.076749, -0.178779, 0], [-0.078411, 0.930809, 0.147602, 0],
        [0.004733, 0.691367, 0.303900, 0])
    }
    return Bitmap(width: width, height: height, pixels: light.map(Light.encode))
  }
}

private enum Light {
  typealias Value = SIMD4<Float>

  private static let linear: [Float] = (0...255).map { Float(RGBA.linear(Double($0) / 255)) }
  private static let levels: Float = 4095
  private static let encoded: [Float] = (0...Int(levels)).map {
    Float(RGBA(linearRed: Double($0) / Double(levels), green: 0, blue: 0, alpha: 1).red)
  }

  static func decode(_ pixel: UInt32) -> Value {
    let color = Pixel.unpack(pixel)
    func light(_ channel: Float) -> Float { linear[min(Int(channel * 255 + 0.5), 255)] }
    return Value(light(color.x), light(color.y), light(color.z), 1) * color.w
  }

  static func encode(_ light: Value) -> UInt32 {
    guard light.w > 0.001 else { return 0 }
    let level = (light / light.w).clamped(lowerBound: .zero, upperBound: .one) * levels + 0.5
    return Pixel.pack(
      Value(encoded[Int(level.x)], encoded[Int(level.y)], encoded[Int(level.z)], min(light.w, 1)))
  }

  static func mixing(_ light: [Value], _ red: Value, _ green: Value, _ blue: Value) -> [Value] {
    light.map { Value(($0 * red).sum(), ($0 * green).sum(), ($0 * blue).sum(), $0.w) }
  }

  /// Three box blurs come within 3% of a Gaussian, at a cost that does not grow with its width.
  static func blur(_ light: inout [Value], width: Int, deviation: Float) {
    let height = light.count / width
    for (lines, lineStep, length, step) in [(height, width, width, 1), (width, 1, height, width)] {
      var (line, spare) = (
        [Value](repeating: .zero, count: length), [Value](repeating: .zero, count: length)
      )
      for start in stride(from: 0, to: lines * lineStep, by: lineStep) {
        for place in 0..<length { line[place] = light[start + place * step] }
        for _ in 0..<3 {
          boxBlur(line, into: &spare, variance: deviation * deviation / 3)
          swap(&line, &spare)
        }
        for place in 0..<length { light[start + place * step] = line[place] }
      }
    }
  }

  /// The pixels at the box's two ends count in part, which gives any variance exactly.
  private static func boxBlur(_ line: [Value], into result: inout [Value], variance: Float) {
    let reach = Int((sqrt(12 * variance + 1) - 1) / 2)
    let radius = Float(reach)
    let end =
      (2 * radius + 1) * (variance - radius * (radius + 1) / 3)
      / (2 * ((radius + 1) * (radius + 1) - variance))
    let share = 1 / (2 * (radius + end) + 1)
    func at(_ place: Int) -> Value { line[min(max(place, 0), line.count - 1)] }
    var sum = (-reach...reach).reduce(Value.zero) { $0 + at($1) }
    for place in line.indices {
      let coming = at(place + reach + 1)
      result[place] = (sum + end * (at(place - reach - 1) + coming)) * share
      sum += coming - at(place - reach)
    }
  }
}
