/// Damaged copies of a valid input, the same on every run.
package enum Mutations {
  /// What parsers tend to trip over.
  private static let splices: [String] = [
    "", "0", "-1", "9223372036854775807", "-9223372036854775808", "99999999999999999999", "1e999",
    "nan", "\"", "\\", "\n", "\r\n", "\0", " ", "(", ")", "[", "]", "{", "}", "<", ">", "$(", "%",
    "=", ",", ";", ":", ".", "..", "/", "*", "é", "\u{301}", "😀", "\u{202E}",
  ]

  package static func of(_ sample: String, count: UInt64) -> [String] {
    let words = words(in: sample)
    return Seeds.first(count).map { seed in
      var random = SeededGenerator(seed: seed)
      var result = words
      for _ in 0...Int.random(in: 0...2, using: &random) {
        let place = Int.random(in: result.indices, using: &random)
        let (splice, other) = (
          splices.randomElement(using: &random)!, words.randomElement(using: &random)!
        )
        switch Int.random(in: 0..<8, using: &random) {
        case 0, 1: result[place] = splice
        case 2, 3: result[place] = other
        case 4: result[place] += splice
        case 5: result[place] = ""
        case 6: result[place] = String(repeating: result[place], count: 40)
        default: result.removeLast(result.count - place - 1)
        }
      }
      return result.joined()
    }
  }

  /// Names and numbers stay whole, so that most mutations get past the outermost syntax.
  private static func words(in text: String) -> [String] {
    text.reduce(into: []) { words, character in
      func isWordy(_ character: Character?) -> Bool {
        character?.isLetter == true || character?.isNumber == true
      }
      if isWordy(character), isWordy(words.last?.last) {
        words[words.count - 1].append(character)
      } else {
        words.append(String(character))
      }
    }
  }
}
