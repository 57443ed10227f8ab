import Foundation
import VitrineModel

/// The part of an element that shows in a picture. Lengths are points, to two decimals.
struct Mark: Sendable, Equatable, Codable {
  let role: String
  let text: String?
  let identifier: String?
  /// Stored as `[[x, y], [width, height]]`.
  let frame: CGRect
  let fontSize: Double?
  let lines: Int?
  let truncated: Bool

  init(_ element: Element) {
    let box = element.frame
    role = element.role.rawValue
    text = element.text ?? element.label
    identifier = element.identifier
    frame = CGRect(
      x: box.minX.hundredths, y: box.minY.hundredths, width: box.width.hundredths,
      height: box.height.hundredths)
    fontSize = element.fontSize.map { CGFloat($0).hundredths }
    lines = element.lines
    truncated = element.isTruncated
  }

  var isText: Bool { role == Element.Role.text.rawValue }

  /// As in “Total”, or: the button “Pay”.
  var name: String { name(skipping: 0) }

  /// If the two would be shortened alike, it starts at the first word that differs.
  func name(after old: Mark) -> String {
    guard name == old.name, let text, let was = old.text else { return name }
    let shared = text.prefix(zip(text, was).prefix(while: ==).count)
    return name(skipping: shared.lastIndex(of: " ").map { shared[...$0].count } ?? shared.count)
  }

  private func name(skipping count: Int) -> String {
    guard let words = isText ? text : text ?? identifier else { return "an unnamed \(role)" }
    let line = String(words.dropFirst(count)).onOneLine
    let quoted = "“\(count > 0 ? "…" : "")\(line.shortened(to: 40))”"
    return isText ? quoted : "the \(role) \(quoted)"
  }
}

extension Double {
  /// To two decimals at most, as in "4" or "0.33".
  var figure: String { String(format: "%g", CGFloat(self).hundredths) }
}

extension CGSize {
  var words: String { "\(Double(width).figure) × \(Double(height).figure) pt" }

  /// As in "4 pt down and 2 pt left", for an offset. Hundredths would be rounding noise.
  var directions: String {
    [(height, "up", "down"), (width, "left", "right")].filter { $0.0 != 0 }
      .map { "\((Double(abs($0) * 10).rounded() / 10).figure) pt \($0 < 0 ? $1 : $2)" }.joined(
        separator: " and ")
  }
}
