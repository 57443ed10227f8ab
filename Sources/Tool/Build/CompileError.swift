import Foundation
import VitrineModel

/// One error from the compiler.
struct CompileError {
  let message: String
  /// Which of the module's sources it is in, with the line and column. For an error inside a macro,
  /// this is where the macro was used.
  private(set) var place: (source: Int, line: Int, column: Int)?
  /// As the compiler printed it, with those of its notes that point at the user's files.
  private(set) var lines: [String] = []
  private(set) var notes: [String] = []

  /// The names that the message quotes, as in "cannot find 'x' in scope".
  var quoted: [String] {
    message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter {
      !$0.offset.isMultiple(of: 2)
    }.map { String($0.element) }
  }

  /// Each error once. `originals` gives the user's file behind each staged one.
  static func all(in output: String, sources: [String], originals: [String: String])
    -> [CompileError]
  {
    let positions = Dictionary(sources.enumerated().map { ($1, $0) }) { first, _ in first }
    var index = SourceIndex()
    index.originals = originals
    var errors: [CompileError] = []
    var seen: Set<Substring> = []
    var (isRepeat, isShown) = (true, false)
    for line in output.split(whereSeparator: \.isNewline) {
      guard let (place, isError, message) = parse(line) else {
        if !isRepeat, isShown { errors[errors.count - 1].lines.append(String(line)) }
        continue
      }
      if isError {
        isRepeat = !seen.insert(line).inserted
        if !isRepeat { errors.append(CompileError(message: message)) }
      }
      guard !isRepeat else { continue }
      let last = errors.count - 1
      let original = place.map { index.original(of: SourceLine(path: $0.path, line: $0.line)) }
      let source = original.flatMap { positions[$0.path] }
      if !isError { errors[last].notes.append(message) }
      isShown = isError || source != nil
      guard let place, let original, let source else {
        if isError { errors[last].lines.append(String(line)) }
        continue
      }
      errors[last].place = errors[last].place ?? (source, original.line, place.column)
      errors[last].lines.append(
        "\(Terminal.shortened(original.path)):\(original.line):\(place.column): \(isError ? "error" : "note"): \(message)"
      )
    }
    return errors
  }

  private static func parse(_ line: Substring) -> (
    place: (path: String, line: Int, column: Int)?, isError: Bool, message: String
  )? {
    guard
      let mark = [": error: ", ": note: "].compactMap({ line.range(of: $0) }).min(by: {
        $0.lowerBound < $1.lowerBound
      })
    else { return nil }
    let parts = line[..<mark.lowerBound].split(separator: ":", omittingEmptySubsequences: false)
    guard parts.count >= 2, let last = Int(parts[parts.count - 1]) else { return nil }
    let place = Int(parts[parts.count - 2]).map {
      (parts.dropLast(2).joined(separator: ":"), $0, last)
    }
    return (place, line[mark] == ": error: ", String(line[mark.upperBound...]))
  }
}
