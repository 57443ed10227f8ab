import Foundation

/// An element goes from the worker to the command as one flat row, since keys and nested values cost
/// a small picture a tenth of its time. Its pane and inspection are of use only beside its scene.
extension Element: Codable {
  package init(from decoder: any Decoder) throws {
    var row = try decoder.unkeyedContainer()
    self.init(
      role: try row.decode(Role.self),
      frame: try CGRect(
        x: row.decode(Double.self), y: row.decode(Double.self), width: row.decode(Double.self),
        height: row.decode(Double.self)))
    for words in Self.words { self[keyPath: words] = try row.decodeIfPresent(String.self) }
    (isHiddenFromVoiceOver, isTruncated) = try (row.decode(Bool.self), row.decode(Bool.self))
    fontSize = try row.decodeIfPresent(Double.self)
    lines = try row.decodeIfPresent(Int.self)
    callSite = try row.decodeIfPresent(UInt.self).map(CallSite.init)
  }

  package func encode(to encoder: any Encoder) throws {
    var row = encoder.unkeyedContainer()
    try row.encode(role.rawValue)
    for number in [frame.origin.x, frame.origin.y, frame.size.width, frame.size.height] {
      try row.encode(Double(number))
    }
    for words in Self.words {
      try self[keyPath: words].map { try row.encode($0) } ?? row.encodeNil()
    }
    try row.encode(isHiddenFromVoiceOver)
    try row.encode(isTruncated)
    try fontSize.map { try row.encode($0) } ?? row.encodeNil()
    try lines.map { try row.encode($0) } ?? row.encodeNil()
    try callSite.map { try row.encode($0.offset) } ?? row.encodeNil()
  }

  private static let words: [any WritableKeyPath<Element, String?> & Sendable] = [
    \.text, \.label, \.value, \.identifier, \.font, \.link,
  ]
}
