import Foundation

/// A run through simulated time.
package struct Simulation: Sendable, Codable {
  package var duration: TimeInterval
  /// About how many moments of each widget to draw, at most.
  package var pictureLimit: Int
  /// How often to draw between entries. Nil draws only live text, 24 times in the run.
  package var interval: TimeInterval?
  package var isStack: Bool

  package init(duration: TimeInterval, pictureLimit: Int, interval: TimeInterval?, isStack: Bool) {
    self.duration = duration
    self.pictureLimit = pictureLimit
    self.interval = interval
    self.isStack = isStack
  }
}
