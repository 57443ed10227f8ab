import SwiftSyntax
import VitrineModel

/// The user's files, as far as findings need them. Each is read once.
final class SourceFiles {
  private struct File {
    let lines: [Substring]
    let exemptions: [(rule: Rule, lines: ClosedRange<Int>)]
  }

  private static let marker: String = "vitrine:ignore"
  private var files: [String: File] = [:]

  /// The line's code, with its spacing evened out.
  func code(at place: SourceLine) throws -> String {
    let line = try file(place.path).lines.dropFirst(place.line - 1).first ?? ""
    return line.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  /// Whether a `// vitrine:ignore` comment names the rule, on a statement or a declaration around the line.
  func ignores(_ rule: Rule, at place: SourceLine) throws -> Bool {
    try file(place.path).exemptions.contains { $0.rule == rule && $0.lines.contains(place.line) }
  }

  private func file(_ path: String) throws -> File {
    if let known = files[path] { return known }
    // It has compiled, so whatever looks like a merge marker is in a string or a comment.
    let text = String(decoding: try Disk.contents(of: path).withoutByteOrderMark, as: UTF8.self)
    let file = File(
      lines: text.split(omittingEmptySubsequences: false) {
        $0 == "\n" || $0 == "\r\n" || $0 == "\r"
      },
      exemptions: text.contains(Self.marker) ? try Self.exemptions(in: text, of: path) : [])
    files[path] = file
    return file
  }

  private static func exemptions(in text: String, of path: String) throws -> [(
    Rule, ClosedRange<Int>
  )] {
    let tree = try SourceFileSyntax(parsing: text.utf8, at: path)
    let places = SourceLocationConverter(fileName: path, tree: tree)
    var exemptions: [(Rule, ClosedRange<Int>)] = []
    for token in tree.tokens(viewMode: .sourceAccurate) {
      for comment in (token.leadingTrivia + token.trailingTrivia).filter(\.isComment) {
        // What follows the rules, after a dash or a colon, is the reason.
        guard
          let match = "\(Trivia(pieces: [comment]))".firstMatch(
            of: /^\/[\/*]+ *vitrine:ignore\b *((?:[\w-]+(?:, *)?)*)/)
        else { continue }
        let owner = sequence(first: Syntax(token), next: \.parent).first {
          $0.is(CodeBlockItemSyntax.self) || $0.is(MemberBlockItemSyntax.self)
        }
        let range = (owner ?? Syntax(token)).sourceRange(converter: places)
        do {
          for name in Option.items(in: String(match.1)) {
            exemptions.append(
              (try Spelling.choose(name, as: "rule"), range.start.line...range.end.line))
          }
        } catch {
          throw Failure(
            "\(Terminal.shortened(path)):\(range.start.line): in a \(marker) comment, \(error)")
        }
      }
    }
    return exemptions
  }
}
