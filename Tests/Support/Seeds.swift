import Foundation

package enum Seeds {
  /// `VITRINE_FUZZ=20` in the environment gives twenty times as many.
  package static func first(_ count: UInt64) -> Range<UInt64> {
    0..<count * (ProcessInfo.processInfo.environment["VITRINE_FUZZ"].flatMap { UInt64($0) } ?? 1)
  }
}
