import Foundation
import VitrineModel

/// How a picture differs from its reference, in pixels and in words.
package struct Comparison: Sendable {
  package let difference: PixelDifference
  /// Never empty.
  package let changes: [Change]

  /// Nil if they are the same, within the tolerance. Throws if the reference is not a picture.
  package init?(reference: Snapshot, png: Data, caption: Caption, tolerance: Tolerance)
    throws(Failure)
  {
    guard reference.png != png else { return nil }
    let difference = try PixelDifference(
      before: Bitmap(stored: reference.png), after: Bitmap(stored: png), levels: tolerance.levels)
    guard difference.isResized || difference.percent > tolerance.percent else { return nil }
    self.difference = difference

    var changes: [Change] = []
    if difference.isResized {
      let (old, new) = (
        difference.before.size(at: caption.scale), difference.after.size(at: caption.scale)
      )
      changes.append(Change(words: "the picture went from \(old.words) to \(new.words)"))
    }
    // A merge may have taken the picture from one side and the caption from the other.
    guard let old = reference.caption,
      old.pixels.isEmpty || old.pixels == difference.before.checksum
    else {
      let fault =
        reference.captionFault
        ?? (reference.caption == nil ? "is missing" : "is of another picture")
      self.changes =
        changes + [Change(words: "the reference's .json file \(fault), so no more can be said")]
      return
    }
    if old.scenario != caption.scenario {
      let options = [old, caption].map { $0.scenario.isEmpty ? "the defaults" : $0.scenario }
      changes.append(
        Change(words: "it was recorded with \(options[0]), and is now drawn with \(options[1])"))
    }
    let ofMarks = Change.list(from: old.marks, to: caption.marks)
    let needsMore = ofMarks.isEmpty && !difference.isResized
    self.changes = changes + (needsMore ? [Self.repainting(difference, caption)] : ofMarks)
  }

  /// For when every element is where it was.
  private static func repainting(_ difference: PixelDifference, _ caption: Caption) -> Change {
    let (pixels, scale) = (difference.bounds, caption.scale)
    let area = CGRect(
      x: pixels.minX / scale, y: pixels.minY / scale, width: pixels.width / scale,
      height: pixels.height / scale)
    // Glyphs may overhang their frame a little.
    let holder = caption.marks.indices
      .filter { caption.marks[$0].frame.insetBy(dx: -2, dy: -2).contains(area) }
      .min { caption.marks[$0].frame.area < caption.marks[$1].frame.area }
    let place =
      holder.map { caption.marks[$0].name }
      ?? "an area of \(area.size.words) at (\(Double(area.minX).figure), \(Double(area.minY).figure))"
    let what =
      difference.recoloring.map {
        String(format: "changed colour, from #%06X to #%06X", $0 & 0xFF_FFFF, $1 & 0xFF_FFFF)
      } ?? "is drawn differently"
    return Change(words: "\(place) \(what)", element: holder)
  }
}

extension Bitmap {
  func size(at scale: Double) -> CGSize {
    CGSize(width: Double(width) / scale, height: Double(height) / scale)
  }
}

extension CGRect {
  fileprivate var area: CGFloat { width * height }
}
