import VitrineModel

extension Scene {
  /// What makes it look different from another: its words with digits aside, its images and its colours.
  package var traits: Set<String> {
    func colors(in items: [DrawItem]) -> [String] {
      items.flatMap { item -> [String] in
        switch item {
        case .fill(_, let paint, _), .stroke(_, let paint, _), .glyphs(_, let paint):
          var names: [String] = []
          _ = paint.mappingColors { color in
            names.append("\([color.red, color.green, color.blue, color.alpha].map { Int($0 * 6) })")
            return color
          }
          return names
        case .image(let bitmap, _, _): return ["\(bitmap.width) by \(bitmap.height)"]
        case .group(_, let inner): return colors(in: inner)
        }
      }
    }
    let words = elements.filter { $0.inspection?.patches.isEmpty == false }.map {
      "\($0.callSite?.offset ?? 0) \(String(($0.text ?? "").map { $0.isNumber ? "0" : $0 }))"
    }
    return Set(words + colors(in: items) + sightings.map(\.message))
  }
}
