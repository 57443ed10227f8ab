import Foundation
import VitrineModel

/// One picture, and what was seen in it.
package struct AuditedPicture: Sendable {
  /// Its place among a report's pictures.
  package let index: Int
  package let subject: String
  package let variant: Variant
  package let locale: String
  package let sightings: [Sighting]
  package let samples: [TextSample]
  /// The lines behind the call sites.
  package let lines: [CallSite: SourceLine]

  package init(
    index: Int, subject: String, variant: Variant, locale: String, shot: Shot,
    lines: [CallSite: SourceLine]
  ) {
    (self.index, self.subject, self.variant, self.locale) = (index, subject, variant, locale)
    (sightings, samples, self.lines) = (shot.sightings, shot.samples, lines)
  }
}

/// A sighting, with where it was made.
package struct Observation: Sendable {
  package let sighting: Sighting
  package let subject: String
  package let source: SourceLine?
  /// Nil for a fault of the whole subject.
  package let picture: AuditedPicture?
  let failsLargerText: Bool

  package init(_ sighting: Sighting, of subject: String, at source: SourceLine?) {
    (self.sighting, self.subject, self.source) = (sighting, subject, source)
    (picture, failsLargerText) = (nil, false)
  }

  init(_ sighting: Sighting, in picture: AuditedPicture, failsLargerText: Bool? = nil) {
    (self.sighting, subject, self.picture) = (sighting, picture.subject, picture)
    source = sighting.callSite.flatMap { picture.lines[$0] }
    self.failsLargerText =
      failsLargerText
      ?? (sighting.severity == .error && picture.variant.textSize.step <= LargerText.size.step
        && [.textTruncated, .textClipped, .overlap, .offScreen].contains(sighting.rule))
  }
}
