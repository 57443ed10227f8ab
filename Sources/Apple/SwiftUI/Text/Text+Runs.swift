internal import VitrineModel

/// A stretch of a text with all of its styling decided.
struct StyledRun {
  enum Content {
    case string(String)
    case image(Image)
  }

  var content: Content
  let styling: TextStyling
  var isLive: Bool = false
  var turningPoint: Date?
  var isSmallCapitals: Bool = false

  var string: String { if case .string(let string) = content { string } else { "" } }
}

extension Text {
  /// The words alone.
  package func string(in environment: EnvironmentValues) -> String {
    runs(in: environment, inheriting: TextStyling()).map(\.string).joined()
  }

  func runs(in environment: borrowing EnvironmentValues, inheriting outer: TextStyling)
    -> [StyledRun]
  {
    let styling = styling.inheriting(from: outer)
    switch content {
    case .verbatim(let string):
      return [StyledRun(content: .string(string), styling: styling)]
    case .formatted(let formatted):
      return [
        StyledRun(
          content: .string(formatted.string(environment)), styling: styling,
          isLive: formatted.isLive, turningPoint: formatted.turningPoint)
      ]
    case .image(let image):
      return [StyledRun(content: .image(image), styling: styling)]
    case .joined(let parts):
      var runs: [StyledRun] = []
      for part in parts { runs += part.runs(in: environment, inheriting: styling) }
      return runs
    case .localized(let key):
      return key.runs(in: environment, styling: styling)
    }
  }
}

extension LocalizedStringKey {
  /// Markdown applies to the pattern alone, so an argument is never read as markup.
  fileprivate func runs(in environment: borrowing EnvironmentValues, styling outer: TextStyling)
    -> [StyledRun]
  {
    var runs: [StyledRun] = []
    var (pattern, arguments) = translated(for: environment.locale)
    for marked in InlineMarkdown.runs(in: pattern) {
      var own = TextStyling(
        design: marked.isCode ? .monospaced : nil, isBold: marked.isBold ? true : nil,
        isItalic: marked.isItalic ? true : nil,
        strikethrough: marked.isStruck ? .some(.single) : nil)
      let parts =
        arguments.isEmpty
        ? [marked.text.unicodeScalars[...]]
        : marked.text.unicodeScalars.split(
          separator: Self.argumentMark, omittingEmptySubsequences: false)
      if let link = marked.link {
        // Arguments inside the address come after those in the words.
        var later = arguments.dropFirst(parts.count - 1)
        var address = ""
        for scalar in link.unicodeScalars {
          address +=
            scalar == Self.argumentMark
            ? later.popFirst()?.string(in: environment) ?? "" : String(scalar)
        }
        own.link = URL(string: address)
        arguments = arguments.prefix(parts.count - 1) + later
      }
      let styling = own.inheriting(from: outer)
      for (index, part) in parts.enumerated() {
        if index > 0, let argument = arguments.popFirst() {
          runs += argument.runs(in: environment, inheriting: styling)
        }
        if !part.isEmpty {
          runs.append(StyledRun(content: .string(String(part)), styling: styling))
        }
      }
    }
    return runs
  }
}
