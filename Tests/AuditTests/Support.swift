import SwiftUI
import VitrineAudit
import VitrineHost
import VitrineModel

/// The findings of a view on an iPhone 16, as in "error: “Total” is … [rule]".
@MainActor
func findings(
  at sizes: [TextSize] = [.large], _ appearances: [Appearance] = [.light],
  @ViewBuilder in content: () -> some View
) throws -> [String] {
  var pictures: [AuditedPicture] = []
  for size in sizes {
    for appearance in appearances {
      let variant = Variant(textSize: size, appearance: appearance)
      let scene = Screen(
        showing: content(), options: ScreenOptions(), variant: variant, inspects: true
      ).scene
      for page in try Auditor.pages(of: scene, in: variant) {
        var shot = Shot(id: 0, frame: nil, at: .now, size: scene.size, state: nil, elements: [])
        (shot.sightings, shot.samples) = (page.sightings, page.samples)
        pictures.append(
          AuditedPicture(
            index: pictures.count, subject: "view", variant: variant, locale: "en_US", shot: shot,
            lines: [:]))
      }
    }
  }
  return Finding.merging(pictures, general: []).map {
    "\($0.severity.rawValue): \($0.message) [\($0.rule.rawValue)]"
  }
}
