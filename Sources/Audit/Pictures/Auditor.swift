import Foundation
import VitrineModel

/// Applies the rules to one scene, and to all that can be scrolled into it.
package enum Auditor {
  package struct Page: Sendable {
    /// From 0, for the scene as it stands.
    package let number: Int
    package fileprivate(set) var scene: Scene
    package var sightings: [Sighting] = []
    package var samples: [TextSample] = []

    package init(_ scene: Scene, number: Int = 0) { (self.scene, self.number) = (scene, number) }
  }

  private static let layoutRules: [any LayoutRule.Type] = [
    Truncation.self, BrokenWord.self, Clipping.self, TinyText.self, MirroredText.self,
    SmallTarget.self, MissingLabel.self, LargeImage.self,
  ]
  private static let pixelRules: [any PixelRule.Type] = [
    Contrast.self, CoveredText.self, StraddlingText.self, TintedPicture.self,
  ]

  /// The scene itself, then each further screenful that has a fault of a new cause.
  /// `untinted` is what a tinted scene's items were in their own colours.
  package static func pages(
    of scene: Scene, untinted: [DrawItem] = [], in variant: Variant, atMost limit: Int = .max
  )
    throws(Failure) -> [Page]
  {
    let surroundings = Surroundings(scene: scene, variant: variant)
    var faults = Overlap.faults(among: surroundings.specimens)
    for (index, specimen) in surroundings.specimens {
      // Of text that does not show, only that is worth telling.
      let rules = specimen.hasWords && surroundings.hides(specimen) ? [Clipping.self] : layoutRules
      faults[index, default: []] += rules.compactMap { $0.fault(of: specimen, in: surroundings) }
    }
    let pager = Pager(scene)
    var worst: [Cause: Sighting.Severity] = [:]
    var pages: [Page] = []
    for (number, screenful) in pager.screenfuls().prefix(limit).enumerated() {
      var page = Page(pager.picture(of: screenful), number: number)
      let shown = screenful.members.compactMap { index in
        surroundings.specimens[index].map {
          (index, $0.moved(by: pager.shift(of: $0.element, on: screenful)))
        }
      }
      let probe = try shown.compactMap(\.1.inkSize).min().map { size throws(Failure) in
        try InkProbe(page.scene, smallestSize: size)
      }
      for (index, specimen) in shown {
        let seen = probe.map { probe in
          pixelRules.compactMap { $0.fault(of: specimen, in: surroundings, probe: probe) }
        }
        for sighting in (faults[index, default: []] + (seen ?? [])).map(specimen.sighting) {
          let cause = Cause(
            rule: sighting.rule, site: sighting.callSite,
            text: sighting.callSite == nil ? specimen.element.text : nil)
          guard worst[cause].map({ $0 < sighting.severity }) ?? true else { continue }
          worst[cause] = sighting.severity
          page.sightings.append(sighting)
        }
      }
      guard number == 0 || !page.sightings.isEmpty else { continue }
      page.scene.elements = pager.elements(on: screenful)
      pages.append(page)
    }
    pages[0].sightings += scene.sightings
    if let merged = try MergedShapes.sighting(in: surroundings, untinted: untinted) {
      pages[0].sightings.append(merged)
    }
    pages[0].samples = TextGrowth.samples(in: surroundings)
    return pages
  }

  private struct Cause: Hashable {
    let rule: Rule
    let site: CallSite?
    let text: String?
  }
}
