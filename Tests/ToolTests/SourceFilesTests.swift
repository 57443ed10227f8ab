import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct SourceFilesTests {
  @Test(arguments: ["\n", "\r\n", "\r"])
  func aMergeMarkerInAStringIsOnlyText(newline: String) throws {
    let app = ProjectFixture()
    let lines = [
      "let sample = \"\"\"", "<<<<<<< HEAD", "\"\"\"", "// vitrine:ignore overlap", "let  a = 1",
    ]
    try app.write(["A.swift": lines.joined(separator: newline)])
    let (sources, place) = (SourceFiles(), SourceLine(path: app.folder.joining("A.swift"), line: 5))
    #expect(try sources.code(at: place) == "let a = 1")
    #expect(try sources.ignores(.overlap, at: place))
  }
}
