import VitrineAudit
import VitrineModel

/// Draws every subject at every text size, and says what breaks.
struct AuditCommand {
  let options: Options
  let terminal: Terminal

  func run() throws -> ExitStatus {
    let start = ContinuousClock.now
    let (settings, sources) = (options.audit, SourceFiles())
    guard settings.baseline != nil || !settings.updatesBaseline else {
      throw Failure("--update-baseline needs --baseline FILE")
    }
    var baseline = try settings.baseline.map {
      try Baseline(at: $0, sources: sources, mayBeAbsent: settings.updatesBaseline)
    }
    var options = options
    options.audits = true
    options.textSizes = options.textSizes.or(TextSize.allCases)
    options.appearances = options.appearances.or(Appearance.allCases)
    options.states = options.states.or(WidgetState.allCases)

    var (report, output) = try Job(options: options, simulation: nil, terminal: terminal).draw()
    if options.textSizes.count < 2, !settings.disabledRules.contains(.fixedFont) {
      report.add([
        Problem(
          .note, subject: nil, message: "fixed-font is not checked, since that takes two text sizes"
        )
      ])
    }
    var result = try AuditResult(of: report, disabling: settings.disabledRules, sources: sources)
    if settings.updatesBaseline { try baseline?.update(with: result) }
    let fixed = try baseline?.excuse(&result) ?? 0
    report.audit = result
    try output.write(report)

    terminal.report(report.problems)
    try print(result, problems: report.problems)
    let tell =
      settings.format == .text || settings.format == .github ? terminal.say : terminal.complain
    tell(verdicts(of: result))
    tell(summary(of: result, in: report, fixed: fixed, took: .now - start))
    tell("Gallery: \(Terminal.shortened(output.gallery.path))")
    let status = ExitStatus(after: report.problems)
    return status == .done && result.findings.contains { $0.severity == .error } ? .failed : status
  }

  private func print(_ result: AuditResult, problems: [Problem]) throws {
    let lines =
      switch options.audit.format {
      case .text: result.lines
      case .github: result.annotations(problems: problems)
      case .junit: [result.junit(problems: problems)]
      case .sarif: [try result.sarif(problems: problems)]
      }
    for line in lines { terminal.say(line) }
  }

  private func verdicts(of result: AuditResult) -> String {
    let groups = result.standings.grouped(by: \.largerText).map { verdict, standings in
      "\(verdict.rawValue): \(standings.map(\.subject).joined(separator: ", ").onOneLine)"
    }
    return "Larger Text (200%)  " + (groups.isEmpty ? "unknown" : groups.joined(separator: "; "))
  }

  private func summary(of result: AuditResult, in report: Report, fixed: Int, took: Duration)
    -> String
  {
    let causes = result.causes
    let errors = causes.count { $0[0].severity == .error }
    let undrawn = result.standings.count { !$0.problems.isEmpty }
    let parts = [
      "\(errors.counting("error")) and \((causes.count - errors).counting("warning")) in \(report.pictures.count.counting("picture")) of \(result.standings.count.counting("subject")), in \(took.secondsInWords).",
      undrawn > 0 ? "\(undrawn.counting("subject")) could not be drawn whole." : nil,
      result.accepted.isEmpty ? nil : "Accepted: \(result.accepted.count).",
      fixed > 0 ? "No longer found: \(fixed) in the baseline." : nil,
    ]
    return parts.compactMap { $0 }.joined(separator: " ")
  }
}
