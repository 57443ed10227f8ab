import SwiftSyntax

/// Text to put in place of a range of a file. No line ever moves, and if the text fits in the first
/// line of the range, neither does any column.
struct SourceEdit {
  let range: Range<Int>
  let replacement: String

  init(_ node: some SyntaxProtocol, with replacement: String = "") {
    self.init(
      node.positionAfterSkippingLeadingTrivia..<node.endPositionBeforeTrailingTrivia,
      with: replacement)
  }

  init(_ range: Range<AbsolutePosition>, with replacement: String = "") {
    self.range = range.lowerBound.utf8Offset..<range.upperBound.utf8Offset
    self.replacement = replacement
  }
}

extension [UInt8] {
  /// An edit inside a larger one is dropped.
  func applying(_ edits: [SourceEdit]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(count)
    var position = 0
    // Insertions come first at their place, then the longest edit that starts there.
    let ordered = edits.sorted {
      ($0.range.lowerBound, $0.range.isEmpty ? .min : -$0.range.count) < (
        $1.range.lowerBound, $1.range.isEmpty ? .min : -$1.range.count
      )
    }
    for edit in ordered where edit.range.lowerBound >= position {
      result += self[position..<edit.range.lowerBound]
      result += edit.replacement.utf8
      let blank = self[edit.range].map { $0 == 0x0A || $0 == 0x0D ? $0 : 0x20 }
      result += blank.dropFirst(
        blank.prefix(edit.replacement.utf8.count).prefix { $0 == 0x20 }.count)
      position = edit.range.upperBound
    }
    return result + self[position...]
  }
}
