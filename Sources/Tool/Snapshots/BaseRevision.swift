import Foundation
import VitrineModel
import VitrineSnapshots

/// Another revision of the project, drawn with today's options to serve as the references.
struct BaseRevision {
  /// As typed.
  let name: String
  private let options: Options
  private let repository: GitRepository
  private let commit: String

  init(_ name: String, options: Options) throws(Failure) {
    self.name = name
    self.options = options
    let paths = options.paths.or(["."])
    for path in paths { _ = try Disk.isFolder(existing: path) }
    repository = try GitRepository(holding: paths[0].realPath)
    commit = try repository.commit(named: name)
    if let outsider = paths.first(where: { !$0.realPath.isWithin(repository.root) }) {
      throw Failure("--base needs paths in one repository, and '\(outsider)' is outside it")
    }
  }

  func verify(_ run: inout SnapshotRun, terminal: Terminal) throws {
    let drawn = Set(run.report.pictures.map(\.image))
    let old = try snapshots(toMatch: &run, terminal: terminal)
    run.verify(ifAbsent: .added) { old[$0] }
    // After an error, a picture that is absent may only have failed.
    guard !run.hasErrors else { return }
    for (name, snapshot) in old.sorted(by: { $0.key < $1.key }) where !drawn.contains(name) {
      var verdict = Verdict(status: .removed, name: name)
      verdict.before = try run.output.write(snapshot.png, as: "before", beside: name)
      run.report.snapshots.append(verdict)
    }
  }

  private func snapshots(toMatch run: inout SnapshotRun, terminal: Terminal) throws -> [String:
    Snapshot]
  {
    // The same folder serves every revision, so that compiling the next one is incremental.
    try BuildCache().withWorkspace(Digest.of("revision", repository.root)) { workspace in
      let scratch = workspace.appending(path: "revision").path
      try? FileManager.default.removeItem(atPath: scratch)
      defer { try? FileManager.default.removeItem(atPath: scratch) }
      let tree = "\(scratch)/files/\(repository.root.fileName)"
      try repository.export(commit, to: tree)
      try repository.copyIgnoredInputs(to: tree)

      var options = try options(in: tree)
      options.outputFolder = "\(scratch)/out"
      options.share = share(toMatch: run)
      let base = try draw(options, terminal: terminal)
      for problem in base.report.problems where problem.severity == .error {
        let parts = [problem.source?.description, problem.subject, problem.message].compactMap {
          $0
        }
        run.fail("at \(name): \(parts.joined(separator: ": "))")
      }
      return Dictionary(
        uniqueKeysWithValues: try base.report.pictures.map {
          ($0.image, Snapshot(png: try base.output.contents(of: $0), caption: base.caption(of: $0)))
        })
    }
  }

  private func draw(_ options: Options, terminal: Terminal) throws -> SnapshotRun {
    do {
      return try SnapshotRun(options: options, terminal: terminal)
    } catch {
      if let build = error as? BuildFailure { terminal.complain(build.diagnostics) }
      throw Failure("at \(name): \(error)")
    }
  }

  /// The base may lack a subject that was asked for, and would deal its shards differently.
  private func share(toMatch run: SnapshotRun) -> Share? {
    if !options.subjects.isEmpty { return .named(Set(run.report.pictures.map(\.subject.name))) }
    guard case .shard(let number, _) = options.share else { return nil }
    let own = Set(run.report.pictures.map(\.subject.name))
    // The first shard answers for the subjects that have been removed.
    return number == 1 ? .allBut(run.report.subjects.subtracting(own)) : .named(own)
  }

  /// Each file or folder that the options name is taken from the revision, if it has one.
  private func options(in tree: String) throws(Failure) -> Options {
    func earlier(_ typed: String) -> String? {
      let path = typed.realPath
      guard path.isWithin(repository.root) else { return nil }
      let copy = tree + path.dropFirst(repository.root.count)
      return FileManager.default.fileExists(atPath: copy) ? copy : nil
    }
    var options = options
    options.paths = options.paths.or(["."]).compactMap(earlier)
    guard !options.paths.isEmpty else { throw Failure("at \(name): none of the paths exists yet") }
    options.subjects = []
    options.fontFolders = options.fontFolders.map { earlier($0) ?? $0 }
    options.appGroups = options.appGroups.mapValues { earlier($0) ?? $0 }
    options.replayFolder = options.replayFolder.map { earlier($0) ?? $0 }
    options.recordingFolder = nil
    for (index, standIn) in options.standIns.enumerated() {
      options.standIns[index] = try StandIn(
        typed: "\(standIn.name)=\(earlier(standIn.path) ?? standIn.path)")
    }
    return options
  }
}
