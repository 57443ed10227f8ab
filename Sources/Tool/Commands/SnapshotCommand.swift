import Foundation
import VitrineModel
import VitrineSnapshots

/// Keeps reference pictures, and compares with them.
struct SnapshotCommand {
  private let options: Options
  private let terminal: Terminal
  private let references: ReferenceFolder
  private let folderName: String

  init(options: Options, terminal: Terminal) throws(Failure) {
    self.options = options
    self.terminal = terminal
    folderName = Terminal.shortened(options.snapshots.references)
    let (path, output) = (folderName.realPath, options.outputFolder.realPath)
    references = ReferenceFolder(path: path)
    if FileManager.default.fileExists(atPath: path), !Disk.isFolder(path) {
      throw Failure("--references needs a folder, and '\(folderName)' is a file")
    }
    guard !(output + "/").hasPrefix(path + "/") else {
      throw Failure(
        "--out must be outside the references, '\(folderName)', which it would overwrite")
    }
    guard options.moment != "now" else {
      throw Failure("--at now would give other pictures on every run; name a time")
    }
    guard !options.snapshots.prunes || !options.isPartial && options.snapshots.base == nil else {
      throw Failure("--prune needs a full run, without --subject, --family, --shard or --base")
    }
  }

  func record() throws -> ExitStatus {
    var run = try SnapshotRun(options: options, terminal: terminal)
    // A widget whose provider failed shows a stand-in, which must not become its reference.
    let failed = Set(run.report.problems.filter { $0.severity == .error }.compactMap(\.subject))
    run.judgeEach(failure: "cannot record") { [references] picture, png, caption in
      guard !failed.contains(picture.subject.name) else { return nil }
      let status: Verdict.Status =
        switch try references.record(png, caption: caption, as: picture.image) {
        case .added: .added
        case .updated: .updated
        case .unchanged: .unchanged
        }
      return Verdict(status: status, name: picture.image)
    }
    if !failed.isEmpty { run.note("not recorded, because of errors: \(failed.sorted().listed)") }
    findOrphans(in: &run)
    try run.finish(
      listing: { $0 != .unchanged && $0 != .added },
      summary: ["Recorded in \(folderName): \(run.tally)."] + pruningAdvice(for: run),
      terminal: terminal)
    return ExitStatus(after: run.report.problems)
  }

  func verify() throws -> ExitStatus {
    let revision = try options.snapshots.base.map { try BaseRevision($0, options: options) }
    var run = try SnapshotRun(options: options, terminal: terminal)
    if let revision {
      try revision.verify(&run, terminal: terminal)
    } else {
      run.verify(ifAbsent: .missing) { [references] in try references.reference(named: $0) }
      findOrphans(in: &run)
    }
    let differs = run.has(.changed, .missing, .added, .removed)
    let advice =
      differs && revision == nil && options.resident == nil
      ? ["If that is intended, run 'vitrine snapshot record' with the same options."] : []
    try run.finish(
      listing: { $0 != .unchanged },
      summary: ["Compared with \(revision?.name ?? folderName): \(run.tally)."] + advice
        + pruningAdvice(for: run),
      terminal: terminal)
    return run.hasErrors ? .incomplete : differs ? .failed : .done
  }

  /// A reference is an orphan only if this run would have drawn it, had its subject still been there.
  private func findOrphans(in run: inout SnapshotRun) {
    guard !options.isPartial else { return }
    guard !run.hasErrors else {
      if options.snapshots.prunes { run.note("nothing was pruned, because of the errors") }
      return
    }
    let looks = Set(run.report.pictures.map { run.caption(of: $0).look })
    let others = references.contents(except: Set(run.report.pictures.map(\.image)))
    for (name, look) in others where look.map(looks.contains) == true {
      do {
        if options.snapshots.prunes { try references.remove(name) }
        run.report.snapshots.append(
          Verdict(status: options.snapshots.prunes ? .pruned : .orphan, name: name))
      } catch {
        run.fail("cannot remove '\(name)': \(error)")
      }
    }
    let unasked = others.filter { $0.look.map(looks.contains) == false }.map(\.name)
    let unknown = others.filter { $0.look == nil }.map(\.name)
    for (names, reason) in [
      (unasked, "recorded with other options"), (unknown, "not known to be Vitrine's"),
    ] {
      guard let first = names.first else { continue }
      run.note(
        "left alone, as \(reason): '\(first)'\(names.count > 1 ? " and \(names.count - 1) more" : "")"
      )
    }
  }

  private func pruningAdvice(for run: SnapshotRun) -> [String] {
    run.has(.orphan) ? ["Nothing draws the orphans any more; --prune removes them."] : []
  }
}

extension Options {
  /// Whether this run draws less than the project's own options do.
  var isPartial: Bool { share != nil || !typed.isDisjoint(with: ["--subject", "--family"]) }
}
