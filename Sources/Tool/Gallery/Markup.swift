/// HTML or XML in which interpolated strings are always escaped, so that users' text stays text.
struct Markup: ExpressibleByStringInterpolation {
  let html: String

  init(stringLiteral html: String) { self.html = html }
  init(stringInterpolation: StringInterpolation) { html = stringInterpolation.html }

  struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var html: String = ""

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { html += literal }
    mutating func appendInterpolation(markup: Markup) { html += markup.html }
    mutating func appendInterpolation(each parts: [Markup]) {
      html += parts.map(\.html).joined(separator: "\n")
    }
    mutating func appendInterpolation(_ number: Int) { html += String(number) }

    mutating func appendInterpolation(_ text: String) {
      for scalar in text.unicodeScalars {
        switch scalar {
        case "&", "<", ">", "\"", "'": html += "&#\(scalar.value);"
        // XML has no way to write these.
        case "\0"..."\u{8}", "\u{B}", "\u{C}", "\u{E}"..."\u{1F}", "\u{FFFE}", "\u{FFFF}":
          html += "\u{FFFD}"
        default: html.unicodeScalars.append(scalar)
        }
      }
    }
  }
}
