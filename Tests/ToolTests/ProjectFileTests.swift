import Foundation
import TestSupport
import Testing
import VitrineModel

@testable import VitrineTool

@Suite final class ProjectFileTests {
  private let folder: String = FileManager.default.temporaryDirectory.path.realPath.joining(
    "options-\(scratchName())")
  private var file: String { folder.joining("vitrine.json") }

  init() throws {
    try FileManager.default.createDirectory(
      atPath: folder.joining("Seed"), withIntermediateDirectories: true)
  }
  deinit { try? FileManager.default.removeItem(atPath: folder) }

  private func options(_ json: String, _ arguments: String...) throws -> Options {
    try Data(json.utf8).write(to: URL(filePath: file))
    guard case .run(_, let options) = try Invocation(arguments: arguments + [folder]) else {
      throw Failure("not a run")
    }
    return options
  }

  @Test func everyKindOfValueIsRead() throws {
    let options = try options(
      """
      \u{FEFF}{\r
        "paths": ["Widget", "../Shared"], "textSize": ["small", "large"], "ios": 18, "timeout": 2.5,\r
        "bold-text": true, "verbose": false, "out": "build/pictures", "base": "main",\r
        "set": {"stops": ["Oslo", "Rome"], "on": true}, "app-group": {"group.a": "Seed"},\r
      }
      """, "render")
    #expect(options.paths == [folder.joining("Widget"), folder.joining("../Shared")])
    #expect(
      options.textSizes == [.small, .large] && options.systems == [.iOS18] && options.timeout == 2.5
    )
    #expect(options.usesBoldText && !options.showsAppOutput && options.snapshots.base == nil)
    #expect(options.outputFolder == folder.joining("build/pictures"))
    #expect(
      options.script.settings == [
        Assignment(name: "on", value: "true"), Assignment(name: "stops", value: "Oslo,Rome"),
      ])
    #expect(options.appGroups == ["group.a": folder.joining("Seed")])
  }

  @Test func aFlagReplacesASectionWhichReplacesTheTopLevel() throws {
    let json = #"{"text-size": "small", "snapshot": {"text-size": "medium"}}"#
    #expect(try options(json, "render").textSizes == [.small])
    #expect(try options(json, "snapshot", "verify").textSizes == [.medium])
    #expect(try options(json, "snapshot", "verify", "--text-size", "large").textSizes == [.large])
    #expect(try options(json, "render", "--no-config").textSizes == [])
  }

  @Test(arguments: [
    (#"{"text-sise": "all"}"#, "no key 'text-sise'; did you mean 'text-size'?"),
    (#"{"snapshot": {"tolerence": 1}}"#, "no snapshot key 'tolerence'; did you mean 'tolerance'?"),
    (#"{"snapshot": true}"#, "'snapshot' needs an object of options"),
    (#"{"device": "iphone-61"}"#, "no device 'iphone-61'; did you mean 'iPhone 16'?"),
    (#"{"bold-text": "yes"}"#, "'bold-text' needs true or false"),
    (#"{"out": null}"#, "'out' needs a value, or a list of them"),
    (#"{"textSize": "all", "text-size": "large"}"#, "'text-size' is given twice"),
  ]) func aWrongEntryIsNamed(json: String, message: String) {
    #expect(throws: Failure("\(file): \(message)")) { try self.options(json, "render") }
  }

  @Test(arguments: [
    ("[]", #"it must hold an object, such as {"text-size": "all"}"#),
    ("{\n<<<<<<< ours\n}", "it has unresolved merge markers at line 2"),
    (
      "{\n\"ios\" 18}",
      "it is not JSON: Invalid value around line 2."
    ),
  ]) func aBrokenFileIsExplained(json: String, cause: String) {
    #expect(throws: Failure("cannot read '\(file)': \(cause)")) { try self.options(json, "render") }
  }
}
