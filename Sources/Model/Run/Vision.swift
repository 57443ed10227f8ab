/// A kind of impaired sight to simulate in a picture.
package enum Vision: Sendable, Hashable, Codable {
  /// A Snellen acuity of 20 over this number.
  case acuity(Int)
  case lowContrast, protanopia, deuteranopia, tritanopia

  /// What `blur` stands for: within the range, 20/70 to 20/200, that is called low vision.
  private static let usualAcuity: Int = 100
  package static let named: [Vision] = [
    .acuity(usualAcuity), .lowContrast, .protanopia, .deuteranopia, .tritanopia,
  ]

  package var name: String {
    switch self {
    case .acuity(Self.usualAcuity): "blur"
    case .acuity(let denominator): "20/\(denominator)"
    case .lowContrast: "low-contrast"
    case .protanopia: "protanopia"
    case .deuteranopia: "deuteranopia"
    case .tritanopia: "tritanopia"
    }
  }
}
