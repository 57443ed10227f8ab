/// How far two pictures may differ and still count as the same.
package struct Tolerance: Sendable, Equatable {
  /// The percentage of pixels that may differ.
  package var percent: Double
  /// The levels, out of 255, by which each channel of a pixel may differ without counting.
  package var levels: Int

  package init(percent: Double = 0, levels: Int = 0) {
    self.percent = percent
    self.levels = levels
  }

  package static let exact: Tolerance = Tolerance()
}
