import Foundation
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@testable import VitrineSnapshots

@Suite final class ReferenceFolderTests {
  private let url: URL = FileManager.default.temporaryDirectory.appending(
    path: "references-\(scratchName())")
  private let red: Bitmap = Bitmap(4, 4, of: 0xFFFF_0000)
  private let blue: Bitmap = Bitmap(4, 4, of: 0xFF00_00FF)
  private let caption: Caption = Caption(
    look: "large-light", scenario: "", scale: 1,
    elements: [
      Element(role: .text, frame: CGRect(x: 0, y: 0, width: 4, height: 4), text: "\"Hi\"\n")
    ])
  private var folder: ReferenceFolder { ReferenceFolder(path: url.path) }

  init() throws { #expect(try record(red) == .added) }
  deinit { try? FileManager.default.removeItem(at: url) }

  private func record(_ bitmap: Bitmap) throws -> ReferenceFolder.Recording {
    try folder.record(bitmap.png, caption: caption, as: "a/b.png")
  }
  private func file(_ type: String) -> URL { url.appending(path: "a/b.\(type)") }
  private func editCaption(_ edit: (String) -> String) throws {
    try Data(edit(String(contentsOf: file("json"), encoding: .utf8)).utf8).write(to: file("json"))
  }
  private func words(against bitmap: Bitmap) throws -> [String]? {
    let reference = try #require(try folder.reference(named: "a/b.png"))
    return try Comparison(
      reference: reference, png: bitmap.png, caption: caption, tolerance: .exact)?.changes.map(
        \.words)
  }

  private let recolored: [String] = ["“\"Hi\"” changed colour, from #FF0000 to #0000FF"]

  @Test func aRecompressedPictureIsTheSameAndIsLeftAlone() throws {
    let other = PNGEncoder.encode(red, keepsAlpha: false)
    try other.write(to: file("png"))
    #expect(try words(against: red) == nil)
    #expect(try words(against: blue) == recolored)
    #expect(try record(red) == .unchanged)
    #expect(try Data(contentsOf: file("png")) == other)
  }

  @Test func aCaptionOfTheFirstFormatOpens() throws {
    try editCaption { _ in
      #"""
      {"format": 1, "generator": "vitrine 0.1.0", "drawnWith": {"cairo": "1.16.0"},
       "pixels": "46f554dc9cb198d0", "look": "large-light", "scenario": "", "scale": 1,
       "marks": [{"frame": [[0, 0], [4, 4]], "role": "text", "text": "\"Hi\"\n", "truncated": false}]}
      """#
    }
    #expect(CaptionFile(path: file("json").path).caption?.marks == caption.marks)
  }

  @Test func aCaptionSavedOnWindowsReadsTheSame() throws {
    try editCaption { "\u{FEFF}" + $0.replacing("\n", with: "\r\n") }
    #expect(try words(against: blue) == recolored)
  }

  @Test func aConflictedCaptionCostsOnlyTheWordsAndIsMendedByRecording() throws {
    try editCaption { "<<<<<<< ours\n" + $0 }
    #expect(try words(against: red) == nil)
    #expect(
      try words(against: blue) == [
        "the reference's .json file has merge markers, so no more can be said"
      ])
    #expect(try record(red) == .unchanged)
    #expect(try words(against: blue) == recolored)
  }

  @Test func aKillBetweenTheTwoFilesLeavesAWholePictureAndNoWrongWords() throws {
    #expect(try record(blue) == .updated)
    try red.png.write(to: file("png"))
    #expect(
      try words(against: blue) == [
        "the reference's .json file is of another picture, so no more can be said"
      ])
    #expect(try record(blue) == .updated)
  }

  @Test(arguments: [
    (
      Data("version https://git-lfs.github.com/spec/v1\n".utf8),
      "it is a Git LFS pointer; run 'git lfs pull'"
    ),
    (
      Data([0x89] + "PNG\n\u{1A}\n\0\0\0".utf8),
      "its line ends were converted; add '*.png binary' to .gitattributes"
    ),
    (Data("<<<<<<< ours\n".utf8), "it has unresolved merge markers"),
    (Data(), "it is damaged, or not an image that Vitrine reads"),
  ]) func whatGitDidToAPictureIsNamed(contents: Data, message: String) throws {
    try contents.write(to: file("png"))
    #expect(throws: Failure(message)) { try self.words(against: self.red) }
    #expect(try record(red) == .updated)
  }

  @Test func someoneElsesFilesAreNotReplaced() throws {
    try FileManager.default.removeItem(at: file("json"))
    #expect(
      throws: Failure("it was not recorded by Vitrine and would be replaced; move it away first")
    ) {
      try self.record(self.blue)
    }
    try Data("{}".utf8).write(to: file("json"))
    #expect(throws: Failure("its .json file was not made by Vitrine and would be replaced")) {
      try self.record(self.red)
    }
    #expect(try Data(contentsOf: file("png")) == red.png)
    #expect(folder.contents(except: []).map(\.look) == [nil])
  }

  @Test func aNewerFormatIsRefused() throws {
    try editCaption { $0.replacing("\"format\": 1", with: "\"format\": 2") }
    let refusal = Failure("it is in format 2, and this Vitrine reads format 1; update Vitrine")
    #expect(throws: refusal) { try self.words(against: self.red) }
    #expect(throws: refusal) { try self.record(self.red) }
  }

  @Test func anotherVitrineOrOtherFontsAreNoticed() throws {
    #expect(try folder.reference(named: "a/b.png")?.caption?.swappedTools == [])
    try editCaption {
      $0.replacing("vitrine \(Release.version)", with: "vitrine 0.0.9").replacing(
        "\"fonts-inter\":\"", with: "\"fonts-inter\":\"0")
    }
    #expect(
      try folder.reference(named: "a/b.png")?.caption?.swappedTools == [
        "Vitrine 0.0.9 (now \(Release.version))", "another version of fonts-inter",
      ])
  }
}
