import Foundation
import VitrineModel

/// Compiled apps by their content, and a workspace for each set of files to compile them in.
struct BuildCache {
  var root: URL = UserCache.folder
  /// How long one pruning may go on. What is left of a large backlog waits for later runs.
  var pruningTime: Duration = .milliseconds(100)

  static let appsKept: Int = 64
  private static let workspacesKept: Int = 16
  /// Long enough for a run that was just given an entry to take a lease on it.
  private static let grace: TimeInterval = 60

  /// The compiler refuses modules that it wrote under another path, as in a cache that was moved.
  var moduleCache: String {
    get throws {
      let modules = try folder("modules").resolvingSymlinksInPath()
      return modules.appending(path: Digest.of(modules.path)).path
    }
  }

  func app(for key: String) -> BuiltApp? {
    let folder = root.appending(path: "apps/\(key)")
    let library = folder.appending(path: "App.so").path
    guard let data = try? Data(contentsOf: folder.appending(path: "index.json")),
      let index = try? JSONDecoder().decode(SourceIndex.self, from: data),
      FileManager.default.fileExists(atPath: library)
    else { return nil }
    utimes(folder.path, nil)
    return BuiltApp(libraryPath: library, index: index)
  }

  /// The entry appears whole or not at all.
  func store(index: SourceIndex, for key: String, writeLibrary: (String) throws -> Void) throws
    -> BuiltApp
  {
    let apps = try folder("apps")
    let (draft, entry) = (try makeScratchFolder(), apps.appending(path: key))
    defer { try? FileManager.default.removeItem(at: draft.folder) }
    try writeLibrary(draft.folder.appending(path: "App.so").path)
    try JSONEncoder().encode(index).writeWhole(to: draft.folder.appending(path: "index.json").path)
    try? FileManager.default.removeItem(at: entry)
    try FileManager.default.moveItem(at: draft.folder, to: entry)
    prune(apps, keeping: Self.appsKept)
    return BuiltApp(libraryPath: entry.appending(path: "App.so").path, index: index)
  }

  /// Runs `body` while no other process uses the workspace.
  func withWorkspace<Result>(_ key: String, _ body: (URL) throws -> Result) throws -> Result {
    let lease = try CacheLease(folder("workspaces/\(key)"), isExclusive: true)
    defer { withExtendedLifetime(lease) {} }
    prune(lease.folder.deletingLastPathComponent(), keeping: Self.workspacesKept)
    return try body(lease.folder)
  }

  /// An empty folder that only this user can read. Those that killed runs left behind go later.
  func makeScratchFolder() throws -> CacheLease {
    let parent = try folder("scratch")
    chmod(parent.path, 0o700)
    prune(parent, keeping: 0)
    return try CacheLease(folder("scratch/\(Digest.of(UUID().uuidString))"))
  }

  private func folder(_ path: String) throws(Failure) -> URL {
    let folder = root.appending(path: path)
    do {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    } catch {
      throw Failure(
        "cannot write to the cache, \(root.path); set \(UserCache.variable) to another folder")
    }
    return folder
  }

  /// Removes the least recently used entries, but none that a run is using.
  private func prune(_ folder: URL, keeping count: Int) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    // Only what is named like an entry goes, in case the cache was pointed at a folder in use.
    let entries = names.filter { $0.prefix(while: \.isHexDigit).count == 32 }.map { name in
      let url = folder.appending(path: name)
      return (
        url: url,
        used: (try? url.resourceValues(forKeys: [.contentModificationDateKey]))?
          .contentModificationDate ?? .now
      )
    }
    let deadline = ContinuousClock.now + pruningTime
    for entry in entries.sorted(by: { $0.used < $1.used }).dropLast(count)
    where entry.used < .now - Self.grace {
      // One always goes, so that even on a slow disk the cache cannot grow.
      if CacheLease.removeUnlessHeld(entry.url), .now >= deadline { return }
    }
  }
}
