import Foundation

/// A picture to make.
package struct ShotOrder: Sendable, Codable {
  package let id: Int
  package let subject: String
  package let variant: Variant
  /// Where the PNG goes.
  package let path: String

  package init(id: Int, subject: String, variant: Variant, path: String) {
    self.id = id
    self.subject = subject
    self.variant = variant
    self.path = path
  }
}

/// A picture that has been written.
package struct Shot: Sendable, Codable {
  package let id: Int
  /// Its number among the pictures that one order gave in a simulation.
  package let frame: Int?
  package let at: Date
  package let size: CGSize
  /// Differs from the ordered state when the provider gave no answer for that one.
  package let state: WidgetState?
  package let elements: [Element]
  /// Above 0, it shows scrolled content in which the audit found something.
  package var screenful: Int = 0
  package var sightings: [Sighting] = []
  package var samples: [TextSample] = []

  package init(
    id: Int, frame: Int?, at: Date, size: CGSize, state: WidgetState?, elements: [Element]
  ) {
    self.id = id
    self.frame = frame
    self.at = at
    self.size = size
    self.state = state
    self.elements = elements
  }

  /// Where the picture is, given the path in its order.
  package func path(from ordered: String) -> String {
    let parts = [
      frame.map { String(format: "-%04d", $0) }, screenful > 0 ? "-scrolled\(screenful)" : nil,
    ]
    return ordered.dropLast(".png".count) + parts.compactMap { $0 }.joined() + ".png"
  }
}
