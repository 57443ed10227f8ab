import Foundation

/// Why a form was refused, in words that say what to do about it.
enum InputError: LocalizedError, Equatable {
  case noShop
  case noNumber
  case strayCharacter(Character, in: Barcode.Format)
  case tooLong(Barcode.Format, most: Int)
  case wrongLength(Barcode.Format, expected: Int, found: Int)
  case wrongCheckDigit(Barcode.Format, expected: Int, found: Int)
  case unclearBalance(example: String)

  var errorDescription: String? {
    switch self {
    case .noShop:
      String(localized: "Enter the name of the shop.")
    case .noNumber:
      String(localized: "Enter the number on the card.")
    case .strayCharacter(let character, let format):
      String(localized: "\(format.name) cannot hold “\(String(character))”.")
    case .tooLong(let format, let most):
      String(localized: "This is too long for \(format.name), whose limit is \(most).")
    case .wrongLength(let format, let expected, let found):
      String(localized: "\(format.name) has \(expected) digits, and this number has \(found).")
    case .wrongCheckDigit(let format, let expected, let found):
      String(
        localized: """
          As \(format.name), this number should end in \(expected), not \(found). \
          Look for a typo, or choose another type of barcode.
          """)
    case .unclearBalance(let example):
      String(localized: "Enter the balance as a number, such as \(example).")
    }
  }
}
