import Foundation
import Testing
import VitrineModel

/// A small preview, whose picture is quick to compare.
func cardSource(_ name: String, text: String = "Total due today", top: Int = 0, width: Int = 140)
  -> String
{
  """
  import SwiftUI
  #Preview("\(name)", traits: .fixedLayout(width: 160, height: 60)) {
    Text("\(text)").lineLimit(1).frame(width: \(width), alignment: .leading).padding(.top, \(top))
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
  }

  """
}

extension Workshop {
  func write(_ name: String, _ text: String) throws { try write(name, Data(text.utf8)) }
  func remove(_ name: String) throws {
    try FileManager.default.removeItem(at: folder.appending(path: name))
  }

  @discardableResult
  func snapshot(_ arguments: String...) throws -> Run {
    try vitrine(["snapshot"] + arguments + Self.once)
  }

  /// Each file under a folder, with the number that changes when the file is replaced.
  func files(in name: String) throws -> [String: Int] {
    let path = folder.appending(path: name).path
    let entries = try FileManager.default.subpathsOfDirectory(atPath: path).filter {
      $0.contains(".")
    }
    return try Dictionary(
      uniqueKeysWithValues: entries.map {
        (
          $0,
          try FileManager.default.attributesOfItem(atPath: "\(path)/\($0)")[.systemFileNumber]
            as? Int ?? 0
        )
      })
  }
}

@Suite struct SnapshotCommandTests {
  private let shop: Workshop
  private let references: String = "vitrine-snapshots"

  init() throws {
    shop = try Workshop(["A.swift": cardSource("Bill"), "B.swift": cardSource("Aux")])
    let run = try shop.snapshot("record")
    try #require(run.output.hasPrefix("Recorded in vitrine-snapshots: 2 added.\n"), "\(run.errors)")
  }

  @Test func whatIsUnchangedPassesAndIsLeftAlone() throws {
    let files = try shop.files(in: references)
    #expect(
      files.keys.sorted() == [
        "Aux_/large-light.json", "Aux_/large-light.png", "Bill/large-light.json",
        "Bill/large-light.png",
      ])
    try shop.write("A.swift", "// A comment moves every line.\n" + cardSource("Bill"))
    let run = try shop.snapshot("verify")
    #expect(
      run.status == 0 && run.output.hasPrefix("Compared with vitrine-snapshots: 2 unchanged.\n"))
    #expect(
      try shop.snapshot("record").output.hasPrefix("Recorded in vitrine-snapshots: 2 unchanged.\n"))
    #expect(try shop.files(in: references) == files)
  }

  @Test func everyDifferenceIsReportedInWordsAndPictures() throws {
    let files = try shop.files(in: references)
    try shop.write("A.swift", cardSource("Bill", top: 4, width: 80))
    try shop.write("B.swift", cardSource("Aux", text: "<b>Paid</b>") + cardSource("New"))
    let run = try shop.snapshot("verify")
    #expect(run.status == 1)
    #expect(
      run.output.replacing(/, [0-9.]+% of pixels/, with: "") == """
        changed  Bill/large-light.png
                   “Total due today” moved 4 pt down and is now cut off (A.swift:3)
        changed  Aux_/large-light.png
                   “Total due today” became “<b>Paid</b>” (B.swift:3)
        missing  New/large-light.png
        Compared with vitrine-snapshots: 2 changed, 1 missing.
        If that is intended, run 'vitrine snapshot record' with the same options.
        Gallery: vitrine-out/index.html

        """)
    #expect(try shop.files(in: references) == files)
    let page = try shop.read("vitrine-out/index.html")
    #expect(!page.contains("<b>Paid"))
    for image in ["before.png", "png", "difference.png"].map({ "Bill/large-light.\($0)" }) {
      #expect(try page.contains("src=\"\(image)\"") && shop.files(in: "vitrine-out")[image] != nil)
    }
    #expect(try shop.snapshot("verify", "--subject", "Bill", "--tolerance", "50%").status == 0)
    try shop.snapshot("record")
    #expect(try shop.snapshot("verify").status == 0)
  }

  @Test func onlyAFullRunPrunesAndOnlyItsOwnOrphans() throws {
    try shop.vitrine([
      "snapshot", "record", "--text-size", "small", "--appearance", "dark", "--subject", "Bill",
    ])
    try shop.write("\(references)/logo.png", "mine")
    try shop.remove("B.swift")
    let listing = try shop.snapshot("verify")
    #expect(listing.status == 0 && listing.output.hasPrefix("orphan   Aux_/large-light.png\n"))
    #expect(
      listing.complaints == [
        "note: left alone, as recorded with other options: 'Bill/small-dark.png'",
        "note: left alone, as not known to be Vitrine's: 'logo.png'",
      ])
    #expect(
      try shop.snapshot("record", "--prune", "--subject", "Bill").complaints == [
        "error: --prune needs a full run, without --subject, --family, --shard or --base"
      ])
    #expect(try shop.files(in: references).count == 7)
    #expect(
      try shop.snapshot("record", "--prune").output.hasPrefix("pruned   Aux_/large-light.png\n"))
    #expect(
      try shop.files(in: references).keys.filter { $0.hasSuffix("png") }.sorted() == [
        "Bill/large-light.png", "Bill/small-dark.png", "logo.png",
      ])
  }

  @Test func aSubjectThatFailsKeepsItsReferences() throws {
    let files = try shop.files(in: references)
    try shop.write("B.swift", "import SwiftUI\n#Preview(\"Aux\") { Text([String]()[0]) }\n")
    let run = try shop.snapshot("record", "--prune")
    #expect(
      run.status == 2 && run.complaints.contains("note: nothing was pruned, because of the errors"))
    #expect(try shop.files(in: references) == files)
  }

  @Test func aReferenceThatCannotBeReadDoesNotHideTheOthers() throws {
    try shop.write(
      "\(references)/Aux_/large-light.png", "version https://git-lfs.github.com/spec/v1\n")
    let caption = "\(references)/Bill/large-light.json"
    try shop.write(
      caption, shop.read(caption).replacing("vitrine \(Release.version)", with: "vitrine 0.0.1"))
    try shop.write("A.swift", cardSource("Bill", top: 1))
    let run = try shop.snapshot("verify", "--time-zone", "Asia/Tokyo")
    #expect(run.status == 2)
    #expect(
      run.output.contains(
        "it was recorded with the defaults, and is now drawn with --time-zone Asia/Tokyo\n"))
    #expect(
      run.complaints == [
        "note: 1 reference came from Vitrine 0.0.1 (now \(Release.version)), which can change pixels without a change in the app",
        "error: cannot use the reference 'Aux_/large-light.png': it is a Git LFS pointer; run 'git lfs pull'",
      ])
  }
}

@Suite struct SnapshotUsageTests {
  @Test(arguments: [
    (["snapshot"], "'vitrine snapshot' needs 'record' or 'verify' after it"),
    (["snapshot", "verfy"], "no snapshot command 'verfy'; did you mean 'verify'?"),
    (
      ["snapshot", "record", "--base", "main"],
      "--base is not an option of 'vitrine snapshot record'"
    ),
    (
      ["snapshot", "verify", "--out", "vitrine-snapshots"],
      "--out must be outside the references, 'vitrine-snapshots', which it would overwrite"
    ),
    (
      ["snapshot", "record", "--references", "A.swift"],
      "--references needs a folder, and 'A.swift' is a file"
    ),
    (
      ["snapshot", "record", "--at", "now"],
      "--at now would give other pictures on every run; name a time"
    ),
    (
      ["snapshot", "verify", "--tolerance", "nan"],
      "--tolerance needs a percentage from 0 to 100, not 'nan'"
    ),
    (["render", "--shard", "5/4"], "--shard needs a part and a count, such as 2/4, not '5/4'"),
    (["compare"], "'vitrine compare' needs --screenshot FILE"),
    (
      ["compare", "--screenshot", "A.swift"],
      "cannot read 'A.swift': it is damaged, or not an image that Vitrine reads"
    ),
  ]) func oneClearLine(arguments: [String], message: String) throws {
    let run = try Workshop(["A.swift": cardSource("Bill")]).vitrine(arguments)
    #expect(run.status == 2 && run.complaints == ["error: \(message)"])
  }
}
