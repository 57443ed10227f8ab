import Foundation
import Testing
import VitrineModel

extension Workshop {
  @discardableResult
  func git(_ arguments: String...) throws -> String {
    let settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"]
    let run = try ChildProcess.run(
      "git", ["-C", folder.path] + settings.flatMap { ["-c", $0] } + arguments)
    try #require(run.ending.isSuccess, "\(String(decoding: run.errors, as: UTF8.self))")
    return String(decoding: run.output, as: UTF8.self)
  }

  func commitAll() throws {
    try git("init", "--quiet")
    try git("add", "--all")
    try git("commit", "--quiet", "--message", "Start")
  }
}

@Suite struct BaseRevisionTests {
  @Test func changesAdditionsAndRemovalsAreFoundAndTheRepositoryIsUntouched() throws {
    let shop = try Workshop([
      "App/A.swift": cardSource("Bill") + cardSource("Old") + cardSource("Same", text: "\\(key)"),
      "App/Secrets.swift": "let key = 7", ".gitignore": "Secrets.swift\nvitrine-out\n",
      ".gitattributes": "App export-ignore\n",
    ])
    try shop.commitAll()
    try shop.write("App/A.swift", cardSource("Bill", top: 4) + cardSource("Same", text: "\\(key)"))
    try shop.git("add", "--all")
    try shop.write("App/B.swift", cardSource("New"))
    let (status, files) = (try shop.git("status", "--short"), try shop.files(in: ".git"))

    let run = try shop.snapshot("verify", "App", "--base", "HEAD")
    #expect(run.status == 1 && run.complaints == [])
    #expect(
      run.output.replacing(/, [0-9.]+% of pixels/, with: "") == """
        changed  Bill/large-light.png
                   “Total due today” moved 4 pt down (A.swift:3)
        added    New/large-light.png
        removed  Old/large-light.png
        Compared with HEAD: 1 added, 1 changed, 1 removed, 1 unchanged.
        Gallery: vitrine-out/index.html

        """)
    #expect(try shop.files(in: ".git") == files && shop.git("status", "--short") == status)

    let shards = try ["1/2", "2/2"].map {
      try shop.snapshot("verify", "App", "--base", "HEAD", "--shard", $0).output
    }
    #expect(
      shards[0].contains("HEAD: 1 changed, 1 removed, 1 unchanged.")
        && shards[1].contains("HEAD: 1 added."))
    #expect(try shop.snapshot("verify", "App", "--base", "HEAD", "--subject", "Same").status == 0)
  }

  @Test func aSubmoduleIsTakenAtTheRevisionsCommit() throws {
    let (library, shop) = (try Workshop(["A.swift": cardSource("Bill")]), try Workshop())
    try library.commitAll()
    try shop.git("init", "--quiet")
    try shop.git("submodule", "--quiet", "add", library.folder.path, "Kit")
    try shop.commitAll()
    try shop.write("Kit/A.swift", cardSource("Bill", top: 2))
    #expect(
      try shop.snapshot("verify", "--base", "HEAD").output.contains(
        "“Total due today” moved 2 pt down"))
  }

  @Test func whatCannotBeComparedIsSaid() throws {
    let shop = try Workshop(["A.swift": "struct Model {}"])
    #expect(
      try shop.snapshot("verify", "--base", "HEAD").errors.hasPrefix(
        "error: --base needs a git repository; git says: "))
    try shop.commitAll()
    try shop.write("A.swift", cardSource("Bill"))
    #expect(
      try shop.snapshot("verify", "--base=--all").complaints == [
        "error: no git revision '--all'; in a shallow clone, fetch it first"
      ])
    let run = try shop.snapshot("verify", "--base", "HEAD")
    #expect(
      run.status == 2
        && run.complaints.first?.hasPrefix("error: at HEAD: no widgets or previews") == true)
  }
}
