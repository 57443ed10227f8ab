internal import VitrineModel

/// Which letters a font turns into small capitals.
struct SmallCapitals: OptionSet, Hashable {
  let rawValue: Int

  static let fromLowercase: SmallCapitals = SmallCapitals(rawValue: 1)
  static let fromUppercase: SmallCapitals = SmallCapitals(rawValue: 2)

  /// Of the font's size: a little taller than its small letters. An estimate.
  static let scale: CGFloat = 0.8

  fileprivate func includes(_ character: Character) -> Bool {
    contains(.fromLowercase) && character.isLowercase
      || contains(.fromUppercase) && character.isUppercase
  }
}

extension StyledRun {
  /// The run, cut wherever small capitals begin or end.
  func splittingSmallCapitals(locale: Locale) -> [StyledRun] {
    guard let letters = styling.font?.smallCapitals, !letters.isEmpty, !string.isEmpty else {
      return [self]
    }
    Approximation.smallCaps.note()
    var runs: [StyledRun] = []
    var rest = string[...]
    while let first = rest.first {
      let isSmall = letters.includes(first)
      let part = rest.prefix { letters.includes($0) == isSmall }
      runs.append(
        StyledRun(
          content: .string(isSmall ? part.uppercased(with: locale) : String(part)),
          styling: styling,
          isLive: isLive, turningPoint: turningPoint, isSmallCapitals: isSmall))
      rest = rest[part.endIndex...]
    }
    return runs
  }
}
