internal import VitrineModel

/// A value inside a localised string.
package enum LocalizedArgument: Sendable, Hashable, Codable {
  case words(String)
  case integer(Int64)
  case fraction(Double)

  package init<T>(_ value: T) {
    self =
      switch value {
      case let string as String: .words(string)
      case let integer as any BinaryInteger: .integer(Int64(clamping: integer))
      case let fraction as any BinaryFloatingPoint: .fraction(Double(fraction))
      case let resource as LocalizedStringResource: .words(String(localized: resource))
      case let attributed as AttributedString: .words(String(attributed.characters))
      default: .words(String(describing: value))
      }
  }

  /// What stands for a value in a key.
  package static func specifier<T>(for value: T) -> String {
    switch type(of: value) {
    case is Int.Type, is Int64.Type: "%lld"
    case is UInt.Type, is UInt64.Type: "%llu"
    case is Int32.Type, is Int16.Type, is Int8.Type: "%d"
    case is UInt32.Type, is UInt16.Type, is UInt8.Type: "%u"
    case is Double.Type, is CGFloat.Type: "%lf"
    case is Float.Type: "%f"
    default: "%@"
    }
  }

  package var number: Double? {
    switch self {
    case .words: nil
    case .integer(let value): Double(value)
    case .fraction(let value): value
    }
  }

  /// The value is made to suit the specifier, so a translator's slip reads no stray memory.
  package func text(specifier: String, locale: Locale?) -> String {
    let kind = specifier.last ?? "@"
    // Foundation crashes on widths of many digits.
    let isSane = specifier.split { !$0.isNumber }.allSatisfy { $0.count <= 3 }
    let options = isSane ? specifier.dropLast().filter { !$0.isLetter } : "%"
    func formatted(_ ending: String, _ value: any CVarArg) -> String {
      String(stockFormat: options + ending, locale: locale, arguments: [value])
    }
    switch self {
    case .words(let words):
      return words
    case .integer(let value):
      if "fFeEgGaA".contains(kind) { return formatted("\(kind)", Double(value)) }
      if "cC".contains(kind) { return formatted("\(kind)", value) }
      return formatted("uxXo".contains(kind) ? "ll\(kind)" : "lld", value)
    case .fraction(let value):
      if "fFeEgGaA".contains(kind) { return formatted("\(kind)", value) }
      return formatted(kind == "@" ? "g" : ".0f", kind == "@" ? value : value.rounded(.towardZero))
    }
  }
}

/// A key, and where to look for its translation.
package struct LocalizedKey: Sendable, Hashable {
  package var key: String
  /// The format to use without a translation, if that is not the key.
  package var defaultFormat: String?
  package var table: String?
  /// Nil for the main bundle.
  package var bundle: URL?

  package init(
    _ key: String, defaultFormat: String? = nil, table: String? = nil, bundle: URL? = nil
  ) {
    (self.key, self.defaultFormat, self.table, self.bundle) = (key, defaultFormat, table, bundle)
  }

  /// `numbers` has the value of each argument that is a number. Without arguments, a string is not
  /// a format, and its percent signs stay.
  package func pieces(numbers: [Double?], language: Locale) -> [LocalizedPiece] {
    let pieces = translatedPieces(numbers: numbers, language: language)
    guard language.identifier == PseudoLocale.identifier else { return pieces }
    let length = pieces.reduce(0) {
      if case .words(let words) = $1 { $0 + words.count } else { $0 }
    }
    return pieces.map {
      if case .words(let words) = $0 {
        .words(PseudoLocale.lengthen(words, partOf: length))
      } else {
        $0
      }
    }
  }

  private func translatedPieces(numbers: [Double?], language: Locale) -> [LocalizedPiece] {
    let translation =
      Translations.of(bundle).lookUp(key, table: table, locale: language)
      ?? Translation(phrase: Phrase(form: .words(defaultFormat ?? key)))
    if numbers.isEmpty, case .words(let words) = translation.phrase.forDevice.form {
      return [.words(words)]
    }
    return translation.pieces(numbers: numbers)
  }

  func string(with arguments: [LocalizedArgument], language: Locale, locale: Locale) -> String {
    pieces(numbers: arguments.map(\.number), language: language)
      .filled(with: arguments, locale: locale)
  }
}

extension [LocalizedPiece] {
  func filled(with arguments: [LocalizedArgument], locale: Locale?) -> String {
    map {
      switch $0 {
      case .words(let words): words
      case .argument(let index, let specifier):
        arguments[index].text(specifier: specifier, locale: locale)
      }
    }.joined()
  }
}
