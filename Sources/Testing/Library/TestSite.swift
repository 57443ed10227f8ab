internal import Foundation
internal import Testing
internal import VitrineTool
internal import XCTest

/// The line of a test that made an assertion.
struct TestSite {
  let name: String?
  let function: String
  let fileID: String
  let filePath: StaticString
  let line: UInt
  let column: UInt

  /// As in "CardTests/title-empty".
  var folder: String {
    let file = URL(filePath: "\(filePath)").deletingPathExtension().lastPathComponent
    let test = [String(function.prefix { $0 != "(" }), name].compactMap { $0 }.joined(
      separator: " ")
    return "\(Tool.folderName(for: file))/\(Tool.folderName(for: test))"
  }

  var references: String {
    URL(filePath: "\(filePath)").deletingLastPathComponent().appending(
      path: "__Snapshots__/\(folder)"
    ).path
  }

  /// Where an assertion's gallery goes.
  func output(_ kind: String) -> String {
    "vitrine-out/tests/\(fileID.prefix { $0 != "/" })/\(folder)/\(kind)"
  }

  var isParameterized: Bool { Test.Case.current?.isParameterized == true }

  /// Fails the running test, in whichever library runs it.
  func fail(_ message: String) {
    guard Test.current != nil else { return XCTFail(message, file: filePath, line: line) }
    let place = SourceLocation(
      fileID: fileID, filePath: "\(filePath)", line: Int(line), column: Int(column))
    Issue.record(Comment(rawValue: message), sourceLocation: place)
  }
}
