import VitrineModel

/// The user's code does not compile.
struct BuildFailure: Error, CustomStringConvertible {
  let diagnostics: String
  private(set) var description: String = "the source does not compile"

  private static let shownErrors: Int = 20

  init(errors: [CompileError]) {
    diagnostics = errors.prefix(Self.shownErrors).flatMap(\.lines).joined(separator: "\n")
    if errors.count > Self.shownErrors {
      description += " (\((errors.count - Self.shownErrors).counting("more error")) not shown)"
    }
  }

  /// For a compiler that failed without saying where.
  init(compilerOutput: String) {
    description = "the compiler failed"
    diagnostics = compilerOutput.split(whereSeparator: \.isNewline).prefix(40).map {
      $0.prefix(300)
    }.joined(separator: "\n")
  }
}
