import Foundation
import VitrineEngine
import VitrineModel

/// Measures contrast by drawing a scene with and without its text and icons, and comparing pixels.
/// Gradients, photos, materials, shadows and tinting all count, since nothing is worked out from
/// the colours in the code.
final class InkProbe {
  struct Reading {
    let ink: RGBA
    let paper: RGBA
    /// As WCAG defines it, from 1 to 21.
    let ratio: Double
  }

  private let scene: Scene
  private let picture: Bitmap
  private let paper: Bitmap
  /// With the ink in its opposite colour, which tells ink that matches its paper from ink that is covered.
  private lazy var negative: Bitmap? = try? Self.draw(scene) {
    [.group(.recolor(.levels(gain: -1, lift: 1)), $0)]
  }

  /// Strokes fill whole pixels from about this many pixels to the em.
  private static let pixelsToEm: CGFloat = 34
  /// The luminance that parts tinted content from its tile.
  private static let lightShade: Float = 0.3

  /// `smallestSize` is that of the smallest text or icon to be read.
  init(_ scene: Scene, smallestSize: CGFloat) throws(Failure) {
    var scene = scene
    scene.scale = (Self.pixelsToEm / smallestSize).rounded(.up).clamped(to: 1...3)
    scene.silhouette = nil
    self.scene = scene
    picture = try Rasterizer.draw(scene)
    paper = try Self.draw(scene) { _ in [] }
  }

  /// Those that nothing cuts. The rest may show only the faint rim of a stroke.
  func wholePatches(of specimen: Specimen) -> [Inspection.Patch] {
    let bounds = CGRect(origin: .zero, size: scene.size)
    return specimen.patches.filter { $0.cutShare == 0 && bounds.contains($0.box) }
  }

  /// The strongest ink in the box. Nil if it is outside the picture, or something covers it.
  func reading(in box: CGRect) -> Reading? {
    let places = places(in: box)
    var best = strongest(of: places)
    if best == nil, let negative,
      let place = places.first(where: { negative.pixels[$0] != paper.pixels[$0] })
    {
      best = (place, 1)
    }
    return best.map {
      Reading(
        ink: RGBA(Int(picture.pixels[$0.place])), paper: RGBA(Int(paper.pixels[$0.place])),
        ratio: Double($0.ratio))
    }
  }

  /// The ink's contrast on each side, if two shades each lie under a fair share of the box.
  func ratiosOnTwoShades(in box: CGRect) -> ClosedRange<Double>? {
    let places = places(in: box)
    guard places.contains(where: { paper.pixels[$0] != paper.pixels[places[0]] }) else {
      return nil
    }
    let shaded = places.map { (place: $0, shade: Self.luminance(paper.pixels[$0])) }
    let shades = shaded.map(\.shade).sorted()
    let (dark, light) = (shades[shades.count * 15 / 100], shades[shades.count * 85 / 100])
    guard Self.ratio(dark, light) > 1.5 else { return nil }
    let ratios = [dark, light].map { side in
      let own = shaded.filter { Self.ratio($0.shade, side) < 1.2 }.map(\.place)
      return Double(strongest(of: own)?.ratio ?? 1)
    }
    return min(ratios[0], ratios[1])...max(ratios[0], ratios[1])
  }

  /// Whether nearly all of the box is of one light colour.
  func isBlank(_ box: CGRect) -> Bool {
    let shades = places(in: box).map { Self.luminance(picture.pixels[$0]) }.sorted()
    guard !shades.isEmpty else { return false }
    return shades[shades.count / 20] > Self.lightShade
      && shades[shades.count * 19 / 20] - shades[shades.count / 20] < 0.02
  }

  /// Whether what is light in the box has no notch or gap, as a disc or a rectangle has none.
  func hasPlainOutline(_ box: CGRect) -> Bool {
    guard let (columns, rows) = pixels(in: box) else { return false }
    func isUnbroken(_ line: [UInt32]) -> Bool {
      line.split { Self.luminance($0) <= Self.lightShade }.count { $0.count > 1 } <= 1
    }
    return rows.allSatisfy { y in isUnbroken(columns.map { picture[$0, y] }) }
      && columns.allSatisfy { x in isUnbroken(rows.map { picture[x, $0] }) }
  }

  private func strongest(of places: [Int]) -> (place: Int, ratio: Float)? {
    var best: (place: Int, ratio: Float)?
    for place in places where picture.pixels[place] != paper.pixels[place] {
      let ratio = Self.ratio(
        Self.luminance(picture.pixels[place]), Self.luminance(paper.pixels[place]))
      if ratio > best?.ratio ?? 0 { best = (place, ratio) }
    }
    return best
  }

  /// A few rows across the box, which between them cross every upright stroke.
  private func places(in box: CGRect) -> [Int] {
    guard let (columns, rows) = pixels(in: box) else { return [] }
    return [0.15, 0.3, 0.42, 0.5, 0.58, 0.7, 0.85].flatMap { (share: Double) in
      let start = (rows.lowerBound + Int(share * Double(rows.count))) * picture.width
      return start + columns.lowerBound..<start + columns.upperBound
    }
  }

  private func pixels(in box: CGRect) -> (columns: Range<Int>, rows: Range<Int>)? {
    let visible = box.intersection(CGRect(origin: .zero, size: scene.size))
    guard !visible.isEmpty else { return nil }
    func span(_ start: CGFloat, _ end: CGFloat, of count: Int) -> Range<Int> {
      min(Int(start * scene.scale), count - 1)..<min(Int(end * scene.scale) + 1, count)
    }
    return (
      span(visible.minX, visible.maxX, of: picture.width),
      span(visible.minY, visible.maxY, of: picture.height)
    )
  }

  private static let light: [Float] = (0...255).map { Float(RGBA.linear(Double($0) / 255)) }

  private static func ratio(_ one: Float, _ other: Float) -> Float {
    (max(one, other) + 0.05) / (min(one, other) + 0.05)
  }

  private static func luminance(_ pixel: UInt32) -> Float {
    0.2126 * light[Int(pixel >> 16 & 255)] + 0.7152 * light[Int(pixel >> 8 & 255)] + 0.0722
      * light[Int(pixel & 255)]
  }

  private static func draw(_ scene: Scene, changingInk change: ([DrawItem]) -> [DrawItem])
    throws(Failure) -> Bitmap
  {
    func changed(_ items: [DrawItem]) -> [DrawItem] {
      items.flatMap { item -> [DrawItem] in
        switch item {
        case .group(.marked(.ink), let ink): change(ink)
        case .group(let effect, let inner):
          if case let inner = changed(inner), !inner.isEmpty { [.group(effect, inner)] } else { [] }
        default: [item]
        }
      }
    }
    var scene = scene
    scene.items = changed(scene.items)
    return try Rasterizer.draw(scene)
  }
}
