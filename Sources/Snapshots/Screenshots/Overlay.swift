import Foundation
import VitrineModel

/// Vitrine's picture, laid over the place in a screenshot that it matches best.
package struct Overlay: Sendable {
  /// From Vitrine's picture to the screenshot, cut to the picture's outline.
  package let difference: PixelDifference
  /// The picture's top left in the screenshot, in points.
  package let origin: CGPoint
  /// The elements that the screenshot has elsewhere, or does not have.
  package let shifts: [Change]

  /// How far from its place an element is looked for, in points.
  package static let reach: Int = 8

  /// The screenshot must be at least as large as the picture. `ignored` is the height, in points,
  /// of the strips at the top and bottom where the phone draws things of its own.
  package init(
    picture: Bitmap, elements: [Element], scale: Int, screenshot: Bitmap,
    ignored: (top: Int, bottom: Int), levels: Int
  ) {
    let corner = Self.locate(picture, in: screenshot, scale: scale)
    origin = CGPoint(x: Double(corner.x) / Double(scale), y: Double(corner.y) / Double(scale))
    var cut = picture
    for y in (0..<picture.height).dropFirst(ignored.top * scale).dropLast(ignored.bottom * scale) {
      for x in 0..<picture.width where picture[x, y] >> 24 == 255 {
        cut.pixels[y * picture.width + x] = screenshot[x + corner.x, y + corner.y]
      }
    }
    difference = PixelDifference(before: picture, after: cut, levels: levels)
    shifts = elements.enumerated().compactMap { index, element in
      guard element.role == .text || element.role == .image else { return nil }
      guard let shift = Self.shift(of: element.frame, from: picture, to: cut, scale: scale) else {
        return Change(
          words: "\(Mark(element).name) looks different, or is over \(Self.reach) pt away",
          element: index)
      }
      return shift == .zero
        ? nil
        : Change(words: "\(Mark(element).name) fits best \(shift.directions)", element: index)
    }
  }

  /// Vitrine's picture in the red channel and the screenshot in the other two, both in grey, so
  /// that whatever is in only one of them has a coloured fringe.
  package var blend: Bitmap {
    let (ours, theirs) = (difference.before, difference.after)
    func grey(_ pixel: UInt32) -> UInt32 {
      (3 * (pixel >> 16 & 255) + 6 * (pixel >> 8 & 255) + (pixel & 255)) / 10
    }
    let pixels = zip(ours.pixels, theirs.pixels).map {
      $0 & 0xFF00_0000 | grey($0) << 16 | grey($1) * 0x01_01
    }
    return Bitmap(width: ours.width, height: ours.height, pixels: pixels)
  }

  /// Searches point by point with a few samples, and then pixel by pixel with many.
  private static func locate(_ picture: Bitmap, in screenshot: Bitmap, scale: Int) -> Patch.Offset {
    let whole = CGRect(x: 0, y: 0, width: picture.width, height: picture.height)
    let (x, y) = (0...screenshot.width - picture.width, 0...screenshot.height - picture.height)
    let rough = Patch(of: picture, in: whole, count: 400).bestOffset(
      in: screenshot, from: Patch.Offset(x: 0, y: 0), x: x, y: y, step: scale)
    let margin = 2 * scale
    return Patch(of: picture, in: whole, count: 8000).bestOffset(
      in: screenshot, from: rough, x: (rough.x - margin...rough.x + margin).clamped(to: x),
      y: (rough.y - margin...rough.y + margin).clamped(to: y))
  }

  /// Nil if nothing nearby resembles it.
  private static func shift(of frame: CGRect, from picture: Bitmap, to cut: Bitmap, scale: Int)
    -> CGSize?
  {
    let (factor, range) = (CGFloat(scale), -reach * scale...reach * scale)
    let area = CGRect(
      x: frame.minX * factor, y: frame.minY * factor, width: frame.width * factor,
      height: frame.height * factor)
    let patch = Patch(of: picture, in: area, count: 2000)
    let offset = patch.bestOffset(
      in: cut, from: Patch.Offset(x: 0, y: 0), x: range, y: range)
    guard patch.isRecognizable(in: cut, at: offset) else { return nil }
    return CGSize(width: CGFloat(offset.x) / factor, height: CGFloat(offset.y) / factor)
  }
}
