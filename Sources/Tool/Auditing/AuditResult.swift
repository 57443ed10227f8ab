import VitrineAudit
import VitrineModel

/// What the audit makes of a report.
struct AuditResult {
  enum Excuse: String, Encodable {
    case comment, baseline
  }

  struct Standing {
    let subject: String
    let largerText: LargerText
    /// Why some of it could not be drawn.
    let problems: [Problem]
  }

  var findings: [Finding] = []
  var accepted: [(finding: Finding, excuse: Excuse)] = []
  var standings: [Standing] = []

  /// Findings that share a rule and a line, as those of a widget and its previews do.
  var causes: [[Finding]] {
    Array(findings.enumerated()).grouped { position, finding in
      [finding.rule.rawValue, finding.source.map { "\($0.path):\($0.line)" } ?? "\(position)"]
    }
    .map { $0.members.map(\.element) }
  }

  init(of report: Report, disabling disabled: Set<Rule>, sources: SourceFiles) throws {
    let pictures = report.pictures.enumerated().map { index, picture in
      AuditedPicture(
        index: index, subject: picture.subject.name, variant: picture.variant,
        locale: picture.world.locale,
        shot: picture.shot, lines: picture.lines)
    }
    var real: [Finding] = []
    for finding in Finding.merging(pictures, general: report.observations) {
      let isMarked = try finding.source.map { try sources.ignores(finding.rule, at: $0) } ?? false
      if !isMarked { real.append(finding) }
      guard !disabled.contains(finding.rule) else { continue }
      if isMarked { accepted.append((finding, .comment)) } else { findings.append(finding) }
    }

    // Neither a baseline nor a rule that is off makes an app any easier to read.
    let own = Dictionary(grouping: real, by: \.subject)
    let sizes = Dictionary(grouping: pictures, by: \.subject).mapValues {
      Set($0.map(\.variant.textSize))
    }
    let errors = Dictionary(
      grouping: report.problems.filter { $0.severity == .error }, by: \.subject)
    standings =
      (report.planned + report.problems.filter { $0.severity == .error }.compactMap(\.subject))
      .grouped { $0 }.map { name, _ in
        let verdict = LargerText(
          findings: own[name] ?? [], sizes: sizes[name] ?? [], isComplete: errors[name] == nil)
        return Standing(subject: name, largerText: verdict, problems: errors[name] ?? [])
      }
  }
}

extension [Finding] {
  /// One cause in a sentence, with the first subject that it shows in.
  var words: String {
    let others = dropFirst().map(\.subject)
    let also =
      others.isEmpty
      ? "" : " Also in \(others.count > 3 ? "\(others.count) other subjects" : others.listed)."
    return "\(self[0].subject): \(self[0].message).\(also) \(self[0].rule.fix)"
  }
}
