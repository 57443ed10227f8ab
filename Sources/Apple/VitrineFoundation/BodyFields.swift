/// Finds named values in a body of any type: strings in JSON, and values in a form or a query.
enum BodyFields {
  private typealias Bytes = ArraySlice<UInt8>

  private static let quote: UInt8 = UInt8(ascii: "\"")
  private static let backslash: UInt8 = UInt8(ascii: "\\")
  private static let spaces: [UInt8] = Array(" \t\r\n".utf8)
  /// An address may stand inside JSON or markup, whose syntax is no part of its last value.
  private static let queryEnds: [UInt8] = spaces + "&\"\\<>]".utf8

  /// Where the values of the wanted fields are, in order.
  static func values(in body: [UInt8], named isWanted: (String) -> Bool) -> [Range<Int>] {
    var (values, index) = ([Range<Int>](), 0)
    while index < body.count {
      let name = body[index...].prefix(while: isInName)
      let (before, rest) = (body[..<index].last, body[name.endIndex...])
      let isKey = before == quote && rest.first == quote
      let isParameter = (before.map("&?".utf8.contains) ?? true) && rest.starts(with: "=".utf8)
      index = name.endIndex + 1
      guard isKey || isParameter, isWanted(String(decoding: name, as: UTF8.self)),
        let value = isKey ? string(after: rest.dropFirst()) : queryValue(in: rest.dropFirst())
      else { continue }
      values.append(value)
      index = value.upperBound
    }
    return values
  }

  private static func isInName(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "-", ".", "%", "[", "]", "\u{80}"...: true
    default: false
    }
  }

  /// Nil unless a colon and a string come next.
  private static func string(after key: Bytes) -> Range<Int>? {
    var rest = key
    for expected in ":\"".utf8 {
      rest = rest.drop(while: spaces.contains)
      guard rest.popFirst() == expected else { return nil }
    }
    var end = rest.startIndex
    while end < rest.endIndex, rest[end] != quote { end += rest[end] == backslash ? 2 : 1 }
    return rest.startIndex..<min(end, rest.endIndex)
  }

  private static func queryValue(in bytes: Bytes) -> Range<Int> {
    let end = bytes.indices.first {
      queryEnds.contains(bytes[$0]) && !bytes[$0...].starts(with: "\\/".utf8)
    }
    return bytes.startIndex..<(end ?? bytes.endIndex)
  }
}
