import Foundation
import SwiftParser
import SwiftSyntax
import VitrineModel

/// A copy of a source file that compiles on Linux to what the original means on iOS.
///
/// Every token stays on its line, so diagnostics and traps point at the original.
struct StagedSource: Codable {
  let path: String
  private(set) var code: String
  let index: SourceIndex
  /// All that it imports on a phone, and those of them that it passes on to its importers.
  let imports: [String]
  let exports: [String]

  /// False once nothing that a subject reaches is left in it.
  var hasCode: Bool = true

  /// What the compiler is given.
  var text: Data { Data("#sourceLocation(file: \(path.literal), line: 1)\n\(code)".utf8) }
  var tree: SourceFileSyntax { Parser.parse(source: code) }

  /// `standIns` are modules whose internal declarations may be used too.
  init(
    _ original: Data, path: String, phone: PhoneConditions, standIns: Set<String> = [],
    keepsPreviews: Bool = true
  ) throws(Failure) {
    let source = Array(original.withoutByteOrderMark)
    let tree = try SourceFileSyntax(parsing: source, at: path)
    let visitor = StagingVisitor(
      tree: tree, path: path, phone: phone, standIns: standIns, keepsPreviews: keepsPreviews)
    visitor.walk(tree)
    self.path = path
    code = String(decoding: source.applying(visitor.edits), as: UTF8.self) + visitor.appendix
    (index, imports, exports) = (visitor.index, visitor.imports, visitor.exports)
  }

  mutating func apply(_ edits: [SourceEdit]) {
    code = String(decoding: Array(code.utf8).applying(edits), as: UTF8.self)
  }
}
