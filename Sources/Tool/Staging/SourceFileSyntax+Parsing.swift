@_spi(Testing) @_spi(ExperimentalLanguageFeatures) import SwiftParser
@_spi(RawSyntax) import SwiftSyntax
import VitrineModel

extension SourceFileSyntax {
  /// SwiftParser reads the first item after each `[` twice, in case it is the count of an inline
  /// array, so its time doubles with each level. A GeoJSON multipolygon has four.
  private static let deepestBrackets: Int = 12

  /// Parses one of the user's files, unless that would stall.
  init(parsing bytes: some Sequence<UInt8>, at path: String) throws(Failure) {
    let source = Array(bytes)
    if let offset = source.withUnsafeBufferPointer(Self.offsetOfExcessBracket) {
      let line = source.prefix(offset).count { $0 == 0x0A } + 1
      throw Disk.unreadable(
        path,
        "its square brackets are nested more than \(Self.deepestBrackets) deep at line \(line)")
    }
    self = source.withUnsafeBufferPointer { Parser.parse(source: $0) }
  }

  /// The parser's own lexer tells code from strings, comments and regexes.
  private static func offsetOfExcessBracket(in source: UnsafeBufferPointer<UInt8>) -> Int? {
    var tracker = LookaheadTracker()
    return withUnsafeMutablePointer(to: &tracker) { tracker in
      // For each open bracket: what closes it, and how many `[` up to it are in their first item.
      var open: [(closer: RawTokenKind, depth: Int)] = []
      var offset = 0
      for token in Lexer.tokenize(source, lookaheadTracker: tracker, experimentalFeatures: []) {
        let depth = open.last?.depth ?? 0
        switch token.rawTokenKind {
        // The lexer would repeat this token for ever.
        case .endOfFile: return nil
        case .leftSquare where depth == deepestBrackets:
          return offset + token.leadingTriviaText.count
        case .leftSquare: open.append((.rightSquare, depth + 1))
        case .leftParen: open.append((.rightParen, depth))
        case .leftBrace: open.append((.rightBrace, depth))
        case .comma, .colon:
          if open.last?.closer == .rightSquare {
            open[open.count - 1].depth = open.dropLast().last?.depth ?? 0
          }
        case let kind: if kind == open.last?.closer { open.removeLast() }
        }
        offset += token.byteLength
      }
      return nil
    }
  }
}
