import Foundation

/// A number that its format can carry. Even a stored one is checked, so any barcode can be drawn.
struct Barcode: Hashable, Codable, Sendable {
  enum Format: String, CaseIterable, Codable, Sendable {
    case ean13, ean8, upcA, code128, qr, aztec, pdf417
  }

  let format: Format
  let number: String

  /// With no format, it takes the one that such a number usually has.
  init(_ typed: String, format chosen: Format? = nil) throws(InputError) {
    let text = typed.compacted
    let digits = text.filter { $0.unicodeScalars.first?.properties.isDash != true }
    format = chosen ?? Format.retail(for: digits) ?? Format.general(for: text)
    number = format.digitCount == nil ? text : digits
    try format.check(number)
  }

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      values.decode(String.self, forKey: .number),
      format: values.decode(Format.self, forKey: .format))
  }

  /// In fours, for a cashier who has to key it in. Text gets only invisible places to wrap.
  var spacedNumber: String {
    stride(from: 0, to: number.count, by: 4).map { number.dropFirst($0).prefix(4) }
      .joined(separator: number.isDigits ? " " : "\u{200B}")
  }
}

extension Barcode.Format {
  var name: String {
    switch self {
    case .ean13: "EAN-13"
    case .ean8: "EAN-8"
    case .upcA: "UPC-A"
    case .code128: "Code 128"
    case .qr: "QR"
    case .aztec: "Aztec"
    case .pdf417: "PDF417"
    }
  }

  /// Nil for a format that carries text.
  fileprivate var digitCount: Int? {
    switch self {
    case .ean13: 13
    case .ean8: 8
    case .upcA: 12
    case .code128, .qr, .aztec, .pdf417: nil
    }
  }

  /// Past this, the bars are too fine to scan from a phone.
  private var longest: Int { self == .code128 ? 32 : 200 }

  /// Scanners assume Latin-1, and a marker for any other encoding confuses many of them.
  private func carries(_ character: Character) -> Bool {
    guard digitCount == nil else { return String(character).isDigits }
    return character.unicodeScalars.allSatisfy { $0.value < (self == .code128 ? 0x80 : 0x100) }
  }

  fileprivate static func retail(for digits: String) -> Self? {
    allCases.first { digits.isDigits && $0.digitCount == digits.count }
  }

  fileprivate static func general(for text: String) -> Self {
    text.count <= code128.longest && text.allSatisfy(code128.carries) ? .code128 : .qr
  }

  fileprivate func check(_ number: String) throws(InputError) {
    guard !number.isEmpty else { throw .noNumber }
    if let stray = number.first(where: { !carries($0) }) { throw .strayCharacter(stray, in: self) }
    guard number.count <= longest else { throw .tooLong(self, most: longest) }
    guard let digitCount else { return }
    guard number.count == digitCount else {
      throw .wrongLength(self, expected: digitCount, found: number.count)
    }
    let digits = number.compactMap(\.wholeNumberValue)
    let (expected, found) = (EAN.checkDigit(after: digits.dropLast()), digits[digitCount - 1])
    guard found == expected else { throw .wrongCheckDigit(self, expected: expected, found: found) }
  }
}
