import Foundation
import VitrineModel

/// Sets each text beside itself at other text sizes. The kind of font would not tell: a fixed size
/// may come from a scaled metric, and a text style may be pinned.
enum TextGrowth {
  /// Twice the body's default size. Text this large has no further to go for the criterion.
  private static let largeEnough: Double = 34

  static func samples(in surroundings: Surroundings) -> [TextSample] {
    let bounds = CGRect(origin: .zero, size: surroundings.scene.size)
    return surroundings.scene.elements.compactMap(Specimen.init).compactMap { specimen in
      guard let facts = specimen.text, specimen.hasWords, !specimen.isSystemSized else {
        return nil
      }
      let frame = specimen.element.frame
      return TextSample(of: specimen.element, facts, frame: frame.intersects(bounds) ? frame : nil)
    }
  }

  static func observations(in pictures: [AuditedPicture]) -> [Observation] {
    struct Key: Hashable {
      let place: [String?]
      let callSite: CallSite?
      let text: String
    }
    let samples = pictures.flatMap { picture in
      picture.samples.map { (picture: picture, sample: $0) }
    }
    return samples.grouped { picture, sample in
      Key(
        place: [
          picture.subject, picture.variant.family?.rawValue, picture.variant.device.name,
          picture.locale,
        ],
        callSite: sample.callSite, text: sample.text)
    }
    .flatMap { _, series -> [Observation] in
      let bySize = Dictionary(series.map { ($0.picture.variant.textSize, $0.sample) }) { first, _ in
        first
      }
      guard let (fault, from, isTooSmall) = fault(in: bySize) else { return [] }
      return series.filter { $0.picture.variant.textSize.step >= from.step }.map {
        picture, sample in
        let sighting = Sighting(
          .fixedFont, fault.severity, fault.message, frame: sample.frame, callSite: sample.callSite)
        return Observation(sighting, in: picture, failsLargerText: isTooSmall)
      }
    }
  }

  private static func fault(in samples: [TextSize: TextSample]) -> (
    Fault, from: TextSize, isTooSmall: Bool
  )? {
    let sizes = TextSize.allCases.filter { samples[$0] != nil }
    guard let baseSize = sizes.last(where: { $0.step <= TextSize.large.step }) ?? sizes.first,
      let next = sizes.first(where: { $0.step > max(baseSize.step, TextSize.large.step) }),
      let base = samples[baseSize], let top = sizes.last.flatMap({ samples[$0] }),
      // A preview that pins a large size is there to show it.
      base.textSize == baseSize || base.textSize.step <= TextSize.large.step
    else { return nil }
    if top.nominalSize <= base.nominalSize {
      let message = "\(base.text.quoted) stays at \(base.nominalSize.brief) points"
      let isTooSmall = base.nominalSize < largeEnough
      return (
        isTooSmall ? .error(.fixedFont, message) : .warning(.fixedFont, message), next, isTooSmall
      )
    }
    let goal = min(2 * base.drawnSize, largeEnough)
    guard baseSize == .large, let judged = sizes.first(where: { $0.step >= LargerText.size.step }),
      let reached = samples[judged]?.drawnSize, reached < goal - 0.5
    else { return nil }
    let message =
      "\(base.text.quoted) reaches only \(reached.brief) points, short of the \(goal.brief) that would make 200%"
    return (.warning(.fixedFont, message), judged, true)
  }
}
