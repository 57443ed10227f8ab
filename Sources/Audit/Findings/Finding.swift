import Foundation
import VitrineModel

/// One cause of trouble in one subject, over all the variants in which it shows.
package struct Finding: Sendable {
  package let rule: Rule
  package let severity: Sighting.Severity
  package let subject: String
  /// What is lost, at which sizes, and in which variants if not in all.
  package let message: String
  package let source: SourceLine?
  /// The smallest at which it has its full severity; nil if it has nothing to do with text size.
  package let textSize: TextSize?
  /// Where it shows, with the picture that the message describes first.
  package let places: [(picture: Int, frame: CGRect?)]
  package let failsLargerText: Bool

  /// Errors come first, then by subject and line. `general` are faults of whole subjects.
  package static func merging(_ pictures: [AuditedPicture], general: [Observation]) -> [Finding] {
    struct Cause: Hashable {
      let subject: String
      let rule: Rule
      let source: SourceLine?
      /// Tells causes apart where there is no line.
      let words: Substring?
    }
    let seen = pictures.flatMap { picture in picture.sightings.map { Observation($0, in: picture) }
    }
    let tried = Dictionary(grouping: pictures, by: \.subject)
    let order = Dictionary(pictures.map { ($0.subject, $0.index) }, uniquingKeysWith: min)
    return (seen + TextGrowth.observations(in: pictures) + general).grouped {
      // What is cut at one size is often wholly outside at the next.
      Cause(
        subject: $0.subject, rule: $0.sighting.rule == .offScreen ? .textClipped : $0.sighting.rule,
        source: $0.source,
        words: $0.source == nil
          ? $0.sighting.message.trimmingPrefix("close call: ").prefix { $0 != "”" && !$0.isNumber }
          : nil)
    }
    .map { Finding($0.members, among: tried[$0.key.subject] ?? []) }
    .sorted {
      (
        $1.severity, order[$0.subject] ?? .max, $0.source?.path ?? "", $0.source?.line ?? 0,
        $0.rule.rawValue
      )
        < (
          $0.severity, order[$1.subject] ?? .max, $1.source?.path ?? "", $1.source?.line ?? 0,
          $1.rule.rawValue
        )
    }
  }

  private init(_ all: [Observation], among tried: [AuditedPicture]) {
    let severity = all.map(\.sighting.severity).max() ?? .warning
    let worst = all.filter { $0.sighting.severity == severity }
    // The message is about the mildest setting that shows the fault, or the default if that does.
    let shown = worst.min { Self.distance($0) < Self.distance($1) } ?? all[0]
    (rule, self.severity, subject, source) = (
      shown.sighting.rule, severity, shown.subject, shown.source
    )
    let circumstances = Circumstances(failing: worst.compactMap(\.picture), tried: tried)
    let dependsOnSize = Circumstances.sizeRules.contains(rule)
    textSize = dependsOnSize ? circumstances.sizes.first : nil
    message =
      [shown.sighting.message, dependsOnSize ? circumstances.sizeWords : nil].compactMap { $0 }
      .joined(separator: ", ")
      + (circumstances.variantWords.map { " (\($0))" } ?? "")
    places = ([shown] + all).compactMap { seen in
      seen.picture.map { ($0.index, seen.sighting.frame) }
    }
    .grouped(by: \.0).map(\.members[0])
    failsLargerText = all.contains(where: \.failsLargerText)
  }

  private static func distance(_ observation: Observation) -> Int {
    guard let step = observation.picture?.variant.textSize.step else { return 0 }
    return step >= TextSize.large.step ? step : TextSize.allCases.count + TextSize.large.step - step
  }
}

/// The variants in which a fault shows, against those that were tried.
private struct Circumstances {
  let failing: [AuditedPicture]
  let tried: [AuditedPicture]

  static let sizeRules: Set<Rule> = [
    .textTruncated, .textClipped, .brokenWord, .overlap, .offScreen, .fixedFont, .tinyText,
    .lowContrast, .smallTarget,
  ]

  var sizes: [TextSize] { Self.sizes(of: failing) }

  var sizeWords: String? {
    let (own, all) = (sizes, Self.sizes(of: tried))
    guard let first = own.first, let last = own.last else { return nil }
    if all.count == 1 || own.count == 1 && last != all.last { return "at \(first)" }
    if own == all {
      return all == TextSize.allCases
        ? "at every text size" : "at every size tried, from \(first) on"
    }
    return last == all.last ? "from \(first) on" : "from \(first) to \(last)"
  }

  /// Nil if nothing but the size matters.
  var variantWords: String? {
    let facets: [(AuditedPicture) -> String?] = [
      { $0.variant.family?.rawValue }, { $0.variant.state.rawValue },
      { $0.variant.appearance.rawValue },
      { $0.variant.device.name }, { "iOS \($0.variant.system.rawValue)" }, { $0.locale },
    ]
    let words = facets.compactMap { facet -> String? in
      let own = failing.compactMap(facet).grouped { $0 }.map(\.key)
      let isTelling = own.count < Set(tried.compactMap(facet)).count && !own.contains("timeline")
      return isTelling && !own.isEmpty ? own.joined(separator: ", ") : nil
    }
    return words.isEmpty ? nil : words.joined(separator: "; ")
  }

  private static func sizes(of pictures: [AuditedPicture]) -> [TextSize] {
    TextSize.allCases.filter(Set(pictures.map(\.variant.textSize)).contains)
  }
}
