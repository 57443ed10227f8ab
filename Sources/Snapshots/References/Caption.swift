import Foundation
import VitrineModel

/// What a reference shows and what drew it, kept as JSON beside the picture.
///
/// The verdict comes from pixels alone. A caption lets a change be put into words, and marks the
/// picture as Vitrine's to replace. It has no source lines, which would change with every edit.
package struct Caption: Sendable, Equatable, Codable {
  static let currentFormat: Int = 1
  static let currentGenerator: String = "vitrine \(Release.version)"

  private(set) var format: Int = currentFormat
  private(set) var generator: String = currentGenerator
  private(set) var drawnWith: [String: String] = Provenance.current
  /// The checksum of the picture that it describes. Empty until it is stored.
  var pixels: String = ""
  /// Names the options that chose the picture. A run answers only for the looks that it draws.
  package let look: String
  /// The options that set the scene but are not in the picture's name, such as `--at`.
  let scenario: String
  let scale: Double
  let marks: [Mark]

  package init(look: String, scenario: String, scale: Double, elements: [Element]) {
    self.look = look
    self.scenario = scenario
    self.scale = scale
    marks = elements.map(Mark.init)
  }

  /// What has been swapped since it was written, as in "Vitrine 0.1.0 (now 0.2.0)".
  package var swappedTools: [String] {
    let version = generator.trimmingPrefix("vitrine ")
    return (version == Release.version ? [] : ["Vitrine \(version) (now \(Release.version))"])
      + Provenance.current.sorted(by: <).filter { drawnWith[$0.key] != $0.value }.map { name, now in
        name.hasPrefix("fonts-")
          ? "another version of \(name)" : "\(name) \(drawnWith[name] ?? "unknown") (now \(now))"
      }
  }

  /// One line for each mark, so that a change to it reads well in a review.
  func json() throws -> Data {
    func line(_ value: some Encodable) throws -> String {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
      return String(decoding: try encoder.encode(value), as: UTF8.self)
    }
    let text = try """
    {
      "format": \(format),
      "generator": \(line(generator)),
      "drawnWith": \(line(drawnWith)),
      "pixels": \(line(pixels)),
      "look": \(line(look)),
      "scenario": \(line(scenario)),
      "scale": \(line(scale)),
      "marks": [\(marks.map { try "\n    " + line($0) }.joined(separator: ","))
      ]
    }

    """
    return Data(text.utf8)
  }
}
