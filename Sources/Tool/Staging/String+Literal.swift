extension String {
  /// The string as a Swift literal.
  var literal: String {
    let escaped = unicodeScalars.map {
      "\"\\".unicodeScalars.contains($0) || $0.value < 0x20 || $0.value == 0x7F
        ? $0.escaped(asASCII: true) : String($0)
    }
    return "\"\(escaped.joined())\""
  }
}
