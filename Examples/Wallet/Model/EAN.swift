/// The retail barcodes, which Core Image does not draw: EAN-13, EAN-8 and UPC-A.
enum EAN {
  /// The seven modules of each digit in the left half, at odd parity. A set bit is a bar.
  private static let oddPatterns: [Int] = [
    0b0001101, 0b0011001, 0b0010011, 0b0111101, 0b0100011,
    0b0110001, 0b0101111, 0b0111011, 0b0110111, 0b0001011,
  ]
  /// A thirteenth digit has no bars. It decides which of the next six are drawn at even parity.
  private static let evenPlaces: [Int] = [
    0b000000, 0b001011, 0b001101, 0b001110, 0b010011,
    0b011001, 0b011100, 0b010101, 0b010110, 0b011010,
  ]

  static func checkDigit(after digits: some BidirectionalCollection<Int>) -> Int {
    let sum = digits.reversed().enumerated().reduce(0) { sum, next in
      sum + next.element * (next.offset.isMultiple(of: 2) ? 3 : 1)
    }
    return (10 - sum % 10) % 10
  }

  /// From left to right, true for a bar. The number has 8, 12 or 13 digits.
  static func modules(of number: String) -> [Bool] {
    var digits = number.compactMap(\.wholeNumberValue)
    let isEven = bits(evenPlaces[digits.count == 13 ? digits.removeFirst() : 0], count: 6)
    let half = digits.count / 2
    let left = zip(digits.prefix(half), isEven).flatMap { digit, isEven in
      isEven ? Array(rightPattern(digit).reversed()) : bits(oddPatterns[digit], count: 7)
    }
    let right = digits.suffix(half).flatMap(rightPattern)
    let (edge, middle) = (bits(0b101, count: 3), bits(0b01010, count: 5))
    return Array([edge, left, middle, right, edge].joined())
  }

  private static func rightPattern(_ digit: Int) -> [Bool] {
    bits(~oddPatterns[digit], count: 7)
  }

  private static func bits(_ value: Int, count: Int) -> [Bool] {
    (0..<count).reversed().map { value >> $0 & 1 == 1 }
  }
}
