import Foundation
import VitrineModel

/// Ink on ink is always a fault. An image under text or another image is one only if the two were
/// laid out side by side, since layers are how badges and captions are made.
enum Overlap {
  static func faults(among specimens: [Int: Specimen]) -> [Int: [Fault]] {
    let candidates = specimens.filter {
      ($1.hasWords || $1.image != nil) && !$1.isSlanted && !$1.patches.isEmpty
    }
    .map { (index: $0, specimen: $1, bounds: $1.inkBounds) }
    // What has been squeezed to a speck lies on nothing.
    .filter { min($0.bounds.width, $0.bounds.height) > 1 }
    .sorted { ($0.bounds.minY, $0.index) < ($1.bounds.minY, $1.index) }
    var faults: [Int: [Fault]] = [:]
    for (position, upper) in candidates.enumerated() {
      for lower in candidates[(position + 1)...].prefix(while: {
        $0.bounds.minY < upper.bounds.maxY
      })
      where lower.bounds.intersects(upper.bounds)
        && lower.specimen.element.pane == upper.specimen.element.pane
      {
        // The text is blamed, or else whichever comes first.
        let (one, other) =
          (upper.specimen.hasWords ? 0 : 1, upper.index) < (
            lower.specimen.hasWords ? 0 : 1, lower.index
          )
          ? (upper, lower) : (lower, upper)
        if let fault = fault(of: one.specimen, with: other.specimen) {
          faults[one.index, default: []].append(fault)
        }
      }
    }
    return faults
  }

  private static func fault(of one: Specimen, with other: Specimen) -> Fault? {
    let areNeighbours = one.layer == other.layer
    // A text over a copy of itself is an outline or a shadow.
    guard areNeighbours || other.hasWords && one.element.text != other.element.text else {
      return nil
    }
    var depth: CGFloat = 0
    for own in one.patches where own.cutShare < 1 {
      for theirs in other.patches where theirs.cutShare == 0 && own.box.intersects(theirs.box) {
        depth = max(
          depth, own.box.intersection(theirs.box).area / min(own.box.area, theirs.box.area))
      }
    }
    // Letters and symbols do not fill their boxes.
    guard depth > 0.08, one.hasWords || one.patches[0].cutShare == 0 else { return nil }
    return .measured(.overlap, "\(one.name) overlaps \(other.name)", isCloseCall: depth < 0.2)
  }
}

/// Text that something opaque is drawn over.
enum CoveredText: PixelRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
  {
    // What scrolls can be moved from under a floating button. White on white has its own rule.
    guard specimen.hasWords, specimen.element.pane == nil, !surroundings.isTinted,
      !specimen.isSlanted
    else { return nil }
    let patches = probe.wholePatches(of: specimen).filter(\.hasLetters)
    let covered = patches.count { probe.reading(in: $0.box) == nil }
    // Text that is wholly covered is a layer that is not meant to show.
    return covered == 0 || covered == patches.count
      ? nil : .error(.overlap, "part of \(specimen.name) is covered by another view")
  }
}

/// Text that has grown into a ring, a bar or the edge of its own background.
enum StraddlingText: PixelRule {
  /// Below this, the part on the wrong side is hard to make out.
  private static let legible: Double = 2

  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
  {
    guard specimen.hasWords, specimen.isEnabled, specimen.element.pane == nil, !specimen.isSlanted,
      !surroundings.hasPicture(under: specimen)
    else { return nil }
    let isLost = probe.wholePatches(of: specimen).contains {
      guard $0.hasLetters, let ratios = probe.ratiosOnTwoShades(in: $0.box) else { return false }
      return ratios.lowerBound < legible && ratios.upperBound > 1.5 * ratios.lowerBound
    }
    return isLost ? .error(.overlap, "\(specimen.name) runs across the edge of a shape") : nil
  }
}
