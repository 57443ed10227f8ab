internal import Synchronization
internal import VitrineModel

/// The wording for one key in one language.
struct Phrase: Sendable, Hashable {
  enum Form: Sendable, Hashable {
    case words(String)
    case plural([String: Phrase])
    case device([String: Phrase])
  }

  let form: Form
  /// What each `%#@name@` in it stands for.
  var variables: [String: Phrase] = [:]
  /// The argument that a variable counts, if it says.
  var argument: Int?

  /// With the choice of device made.
  var forDevice: Phrase {
    guard case .device(let cases) = form else { return self }
    let device = Variant.current.device.isPad ? "ipad" : "iphone"
    guard var chosen = (cases[device] ?? cases["other"] ?? cases["iphone"])?.forDevice else {
      return Phrase(form: .words(""))
    }
    chosen.variables.merge(variables) { own, _ in own }
    return chosen
  }
}

/// A stretch of a localised string.
package enum LocalizedPiece {
  case words(String)
  case argument(Int, specifier: String)
}

/// A phrase, and the language whose plural rules it follows.
struct Translation: Sendable, Hashable {
  let phrase: Phrase
  var language: String = "en"

  /// Those whose `format` the app has been given.
  private static let lent: Mutex<[Translation]> = Mutex([])
  private static let lentPrefix: String = "translation"
  /// Variables may name each other, even in a circle.
  private static let depthLimit: Int = 8

  /// For the app to fill in. On iOS such a string carries its plural forms unseen; ours is a
  /// variable whose name leads back to them.
  var format: String {
    let phrase = phrase.forDevice
    if case .words(let words) = phrase.form, phrase.variables.isEmpty { return words }
    let number = Self.lent.withLock { lent in
      if let known = lent.firstIndex(of: self) { return known }
      lent.append(self)
      return lent.count - 1
    }
    return "%#@\(Self.lentPrefix)\(number)@"
  }

  /// `numbers` has the value of each argument that is a number.
  func pieces(numbers: [Double?]) -> [LocalizedPiece] {
    pieces(of: phrase, variables: [:], counted: nil, numbers: numbers, depth: 0)
  }

  /// Placeholders without a position take the arguments in turn, from the `counted` one.
  private func pieces(
    of phrase: Phrase, variables: [String: Phrase], counted: Int?, numbers: [Double?], depth: Int
  ) -> [LocalizedPiece] {
    guard depth < Self.depthLimit else { return [] }
    let phrase = phrase.forDevice
    let variables = variables.merging(phrase.variables) { $1 }
    guard case .words(let format) = phrase.form else {
      guard case .plural(let cases) = phrase.form else { return [] }
      let number = counted.map { numbers.indices.contains($0) ? numbers[$0] : nil }
      guard let chosen = choose(among: cases, for: number ?? numbers.compactMap(\.self).first)
      else { return [] }
      return pieces(
        of: chosen, variables: variables, counted: counted, numbers: numbers, depth: depth + 1)
    }
    var next = counted ?? 0
    func take(_ position: Int?) -> Int {
      if let position { return position }
      // A table may name any argument, however far out of range.
      defer { next &+= 1 }
      return next
    }
    return FormatString.tokens(in: format).flatMap { token -> [LocalizedPiece] in
      switch token {
      case .literal(let words):
        return [.words(words)]
      case .placeholder(let position, _, let specifier):
        let index = take(position)
        return [
          numbers.indices.contains(index)
            ? .argument(index, specifier: specifier) : .words(specifier)
        ]
      case .variable(let position, let name):
        guard let variable = variables[name] else {
          return Self.lent(as: name)?.pieces(numbers: numbers) ?? [.words("%#@\(name)@")]
        }
        let index = take(position)
        return pieces(
          of: variable, variables: variables, counted: variable.argument ?? index, numbers: numbers,
          depth: depth + 1)
      }
    }
  }

  /// A form for zero is used in any language that is given one.
  private func choose(among cases: [String: Phrase], for number: Double?) -> Phrase? {
    if number == 0, let zero = cases["zero"] { return zero }
    return number.flatMap { cases[PluralRules.category(of: $0, in: language)] } ?? cases["other"]
  }

  private static func lent(as name: String) -> Translation? {
    guard name.hasPrefix(lentPrefix), let number = Int(name.dropFirst(lentPrefix.count)) else {
      return nil
    }
    return lent.withLock { $0.indices.contains(number) ? $0[number] : nil }
  }
}
