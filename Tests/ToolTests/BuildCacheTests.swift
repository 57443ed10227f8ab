import Foundation
import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct BuildCacheTests {
  private let fixture: ProjectFixture = ProjectFixture()
  private var cache: BuildCache {
    BuildCache(root: URL(filePath: fixture.folder), pruningTime: .seconds(3600))
  }

  private func store(_ number: Int) throws -> URL {
    let app = try cache.store(index: SourceIndex(), for: Digest.of("\(number)")) {
      try Data().writeWhole(to: $0)
    }
    return URL(filePath: app.libraryPath).deletingLastPathComponent()
  }

  private func age(_ folder: URL, by seconds: Double) throws {
    try FileManager.default.setAttributes(
      [.modificationDate: Date.now - seconds], ofItemAtPath: folder.path)
  }

  @Test func theOldestEntriesGoUnlessTheyAreInUse() throws {
    let entries = try (0..<BuildCache.appsKept + 3).map(store)
    let lease = try CacheLease(entries[0])
    for (number, entry) in entries.enumerated() { try age(entry, by: 1000 - Double(number)) }
    _ = try store(-1)
    let gone = entries.indices.filter { cache.app(for: Digest.of("\($0)")) == nil }
    withExtendedLifetime(lease) { #expect(gone == [1, 2, 3]) }
  }

  @Test func aBacklogIsClearedOverSeveralRuns() throws {
    let entries = try (0..<4).map { _ in try cache.makeScratchFolder().folder }
    let lease = try CacheLease(entries[0])
    for (number, entry) in entries.enumerated() { try age(entry, by: 1000 - Double(number)) }
    let hurried = BuildCache(root: cache.root, pruningTime: .zero)
    let left = try (0..<3).map { _ in
      _ = try hurried.makeScratchFolder()
      return entries.indices.filter { Disk.isFolder(entries[$0].path) }
    }
    withExtendedLifetime(lease) { #expect(left == [[0, 2, 3], [0, 3], [0]]) }
  }

  @Test func aFailedWriteLeavesNothing() throws {
    #expect(throws: Failure("no space")) {
      try cache.store(index: SourceIndex(), for: Digest.of("a")) {
        try Data([1]).writeWhole(to: $0)
        throw Failure("no space")
      }
    }
    #expect(Disk.files(under: fixture.folder).isEmpty)
  }

  @Test func headersInOtherFoldersCountAsInput() throws {
    try fixture.write([
      "a.c": "#include <math.h>\n#  include \"deep/b.h\"", "deep/b.h": "#import \"../c.inc\"",
      "c.inc": "#include \"a.c\"",
    ])
    var module = Module(name: "A")
    module.cSources = [fixture.folder.joining("a.c")]
    #expect(CSources.files(of: module).map(\.fileName) == ["a.c", "b.h", "c.inc"])
  }
}
