import Foundation

/// English made as long as its translations are likely to be.
package enum PseudoLocale {
  /// Android's name for its own long-text locale.
  package static let identifier: String = "en_XA"

  private static let accents: [Character: Character] = Dictionary(
    uniqueKeysWithValues: zip("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"))

  /// Stretches the vowels, so that words grow as well as lines. Short strings grow most, as in real
  /// translations. The addresses of Markdown links are left alone.
  package static func lengthen(_ words: String, partOf length: Int) -> String {
    let growth = [(10, 1.0), (20, 0.8), (30, 0.6), (50, 0.4)].first { length <= $0.0 }?.1 ?? 0.3
    var isAddress = false
    let characters = zip(" " + words, words).map { previous, character in
      isAddress = isAddress ? character != ")" : previous == "]" && character == "("
      return (plain: character, accented: isAddress ? nil : accents[character])
    }
    let perVowel = min(
      growth * Double(words.count) / Double(max(1, characters.count { $0.accented != nil })), 4)
    var owed = 0.5
    return characters.map { plain, accented in
      guard let accented else { return String(plain) }
      owed += perVowel
      defer { owed -= owed.rounded(.down) }
      return String(repeating: accented, count: 1 + Int(owed))
    }.joined()
  }
}
