import Foundation
import VitrineAudit
import VitrineModel

/// The findings that a team has accepted. An entry names a line by its code and not by its number,
/// so it survives edits elsewhere in the file.
struct Baseline {
  private struct Contents: VersionedFile {
    static let currentVersion: Int = 1
    static let noun: String = "baseline"

    var version: Int = currentVersion
    var accepted: [Entry]
  }

  private struct Entry: Codable, Hashable {
    let rule: String
    /// From the baseline's folder. Nil, with `code`, for a finding that has no line.
    let file: String?
    let code: String?
    let subjects: [String]
    let severity: Sighting.Severity
    let textSize: TextSize?

    /// Lines of the same code in one file are told apart by their count alone.
    var key: [String?] { [rule, file, code ?? subjects.first] }

    /// A finding that has become an error, or starts at a smaller size, is new again.
    func covers(_ other: Entry) -> Bool {
      other.severity < severity
        || other.severity == severity
          && max(other.textSize?.step ?? .max, TextSize.large.step) >= textSize?.step ?? 0
    }
  }

  private let path: String
  private let sources: SourceFiles
  private var entries: [Entry] = []

  /// `mayBeAbsent` is for a baseline that is about to be written.
  init(at typed: String, sources: SourceFiles, mayBeAbsent: Bool) throws {
    (path, self.sources) = (FileManager.default.currentDirectoryPath.joining(typed), sources)
    guard FileManager.default.fileExists(atPath: path) else {
      if mayBeAbsent { return }
      throw Failure("no baseline at '\(typed)'; make one with --update-baseline")
    }
    entries = try Contents(contentsOf: path).accepted
  }

  /// Moves the findings that it has to those accepted. Returns how many of its entries for these
  /// subjects are no longer found.
  func excuse(_ result: inout AuditResult) throws -> Int {
    var unused = Dictionary(grouping: entries, by: \.key)
    var remaining: [Finding] = []
    for cause in result.causes {
      let entry = try entry(for: cause)
      let candidates = unused[entry.key] ?? []
      if let index = candidates.firstIndex(of: entry)
        ?? candidates.firstIndex(where: { $0.covers(entry) })
      {
        unused[entry.key]?.remove(at: index)
        result.accepted += cause.map { ($0, .baseline) }
      } else {
        remaining += cause
      }
    }
    result.findings = remaining
    return unused.values.joined().count { result.covers($0.subjects) }
  }

  /// Entries for subjects that were not audited whole are kept.
  mutating func update(with result: AuditResult) throws {
    var unseen = entries.filter { !result.covers($0.subjects) }
    entries = try result.causes.map { cause in
      let entry = try entry(for: cause)
      guard let index = unseen.firstIndex(where: { $0.key == entry.key }) else { return entry }
      let old = unseen.remove(at: index)
      let worse = old.covers(entry) ? old : entry
      return Entry(
        rule: entry.rule, file: entry.file, code: entry.code,
        subjects: Set(old.subjects + entry.subjects).sorted(),
        severity: worse.severity, textSize: worse.textSize)
    }
    entries = (entries + unseen).sorted {
      ($0.file ?? "", $0.rule, $0.key[2] ?? "") < ($1.file ?? "", $1.rule, $1.key[2] ?? "")
    }
    try Contents(accepted: entries).write(to: path)
  }

  private func entry(for cause: [Finding]) throws -> Entry {
    let source = cause[0].source
    let worst = cause.filter { $0.severity == cause[0].severity }
    return Entry(
      rule: cause[0].rule.rawValue, file: source?.path.relative(to: path.parentFolder.realPath),
      code: try source.map(sources.code), subjects: cause.map(\.subject).sorted(),
      severity: cause[0].severity,
      textSize: worst.compactMap(\.textSize).min { $0.step < $1.step })
  }
}

extension AuditResult {
  fileprivate func covers(_ subjects: [String]) -> Bool {
    subjects.allSatisfy { name in standings.contains { $0.subject == name && $0.problems.isEmpty } }
  }
}
