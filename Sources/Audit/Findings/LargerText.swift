import VitrineModel

/// How a subject stands against Apple's Larger Text criterion: text reaches 200% of its default
/// size, with nothing lost on the way.
package enum LargerText: String, Sendable, Codable {
  case pass, fail
  /// It could not be drawn, or was not tried at the sizes that decide.
  case unknown

  /// The first size at which body text has doubled.
  package static let size: TextSize = .accessibility3

  /// `isComplete` is false if some of the subject could not be drawn.
  package init(findings: [Finding], sizes: Set<TextSize>, isComplete: Bool) {
    if findings.contains(where: \.failsLargerText) {
      self = .fail
    } else {
      self = isComplete && sizes.isSuperset(of: [.large, Self.size]) ? .pass : .unknown
    }
  }
}
