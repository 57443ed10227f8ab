import Foundation
import VitrineModel

/// A git working tree, which is only read.
struct GitRepository {
  let root: String

  /// The kinds of ignored file that a build may need, such as keys and generated projects.
  private static let buildInputs: Set<String> = [
    "swift", "xcconfig", "plist", "json", "xcodeproj", "xcworkspace",
  ]

  init(holding path: String) throws(Failure) {
    let folder = Disk.isFolder(path) ? path : path.parentFolder
    do {
      root = try Self.git(["rev-parse", "--show-toplevel"], in: folder).trimmingCharacters(
        in: .newlines)
    } catch {
      throw Failure("--base needs a git repository; \(error)")
    }
  }

  func commit(named revision: String) throws(Failure) -> String {
    guard
      let hash = try? git(
        "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
    else {
      throw Failure("no git revision '\(revision)'; in a shallow clone, fetch it first")
    }
    return hash.trimmingCharacters(in: .newlines)
  }

  /// Writes the commit's files, and those of its submodules, to a new folder.
  ///
  /// An index of its own leaves the user's alone. `git archive` would skip `export-ignore` files,
  /// and `git worktree` would write to the repository.
  func export(_ commit: String, to folder: String) throws {
    let index = folder + ".index"
    defer { unlink(index) }
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for step in [["read-tree", commit], ["checkout-index", "--all", "--prefix=\(folder)/"]] {
      _ = try Self.git(
        ["-c", "core.splitIndex=false"] + step, in: root, environment: ["GIT_INDEX_FILE=\(index)"])
    }
    for entry in try git("ls-tree", "-r", "-z", commit).split(separator: "\0") {
      guard let link = entry.wholeMatch(of: /(?s)160000 commit (\w+)\t(.+)/),
        FileManager.default.fileExists(atPath: "\(root)/\(link.2)/.git")
      else { continue }
      try GitRepository(holding: "\(root)/\(link.2)").export(
        String(link.1), to: "\(folder)/\(link.2)")
    }
  }

  /// Files that git ignores belong to no revision, so every revision gets today's.
  func copyIgnoredInputs(to folder: String) throws {
    let files = FileManager.default
    let ignored = try git(
      "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    for entry in ignored.split(separator: "\0").map(String.init) {
      let (source, copy) = (root.joining(entry), folder.joining(entry))
      guard Self.buildInputs.contains(source.fileType), Disk.isFolder(copy.parentFolder),
        !files.fileExists(atPath: copy)
      else { continue }
      try files.copyItem(atPath: source, toPath: copy)
    }
  }

  private func git(_ arguments: String...) throws(Failure) -> String {
    try Self.git(arguments, in: root)
  }

  private static func git(_ arguments: [String], in folder: String, environment: [String] = [])
    throws(Failure) -> String
  {
    // In a hook, these would override the folder.
    let unset = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].map { "--unset=\($0)" }
    let run = try ChildProcess.run("env", unset + environment + ["git", "-C", folder] + arguments)
    guard run.ending.isSuccess else {
      let words = String(decoding: run.errors, as: UTF8.self).trimmingCharacters(in: .newlines)
      throw Failure("git says: \(words.trimmingPrefix("fatal: "))")
    }
    return String(decoding: run.output, as: UTF8.self)
  }
}
