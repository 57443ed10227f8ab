import Foundation
import VitrineAudit
import VitrineModel

/// The way from the user's files to a written report, which the commands that draw share.
struct Job {
  let options: Options
  /// Nil draws one moment.
  let simulation: Simulation?
  let terminal: Terminal

  /// `describe` prints what is particular to the command, ahead of the problems and the summary.
  func run(describe: (Report) -> Void) throws -> ExitStatus {
    let start = ContinuousClock.now
    let (report, output) = try draw()
    try output.write(report)
    describe(report)
    terminal.report(report.problems)
    terminal.say(summary(of: report, took: .now - start))
    terminal.say("Gallery: \(Terminal.shortened(output.gallery.path))")
    return ExitStatus(after: report.problems)
  }

  /// Writes the pictures, but not yet the report.
  func draw() throws -> (Report, OutputFolder) {
    let worlds = try options.worlds()
    _ = try options.networkMode()
    let project = try Project(options: options)
    let output = try OutputFolder(path: options.outputFolder)
    var report = Report()
    report.span = simulation.map { (worlds[0].now..<worlds[0].now + $0.duration, options.timeZone) }
    for system in options.systems.or([.iOS26]) {
      for world in worlds { try draw(project, on: system, in: world, to: output, report: &report) }
    }
    return (report, output)
  }

  private func draw(
    _ project: Project, on system: SystemVersion, in world: World, to output: OutputFolder,
    report: inout Report
  ) throws {
    let session = try AppSession(
      project: project, system: system, world: world, options: options, terminal: terminal)
    defer { report.add(session.problems) }
    guard !session.subjects.isEmpty else { return }
    report.subjects.formUnion(session.subjects.map(\.name))
    var plan = try ShotPlan(
      subjects: session.subjects, options: options, system: system, locale: world.locale,
      isSimulation: simulation != nil)
    guard !plan.entries.isEmpty else { throw Failure(Self.nothingToDraw(among: session.subjects)) }
    if let share = options.share { plan.keep(share) }
    report.add(plan.notes)
    report.planned += plan.entries.grouped(by: \.subject.name).map(\.key)

    try output.makeFolders(for: plan.entries.map(\.image))
    let orders = plan.entries.enumerated().map { id, entry in
      ShotOrder(
        id: id, subject: entry.subject.name, variant: entry.variant,
        path: "\(output.url.path)/\(entry.image)")
    }
    terminal.restartProgress()
    let results =
      if let simulation {
        try session.simulate(orders, simulation) {
          terminal.progress("Simulating, with \($0.counting("picture")) so far")
        }
      } else {
        // An audit adds entries and screenfuls as it finds them, so its total is not known.
        try session.draw(orders) {
          terminal.progress(
            options.audits
              ? "Auditing, with \($0.counting("picture")) so far"
              : "Drawing \($0) of \(orders.count)")
        }
      }

    let sightings = results.shots.flatMap(\.sightings) + results.sightings.map(\.sighting)
    let lines = try session.symbolizer.lines(
      of: Set(results.shots.lazy.flatMap(\.elements).compactMap(\.callSite)).union(
        sightings.compactMap(\.callSite)))
    report.observations += results.sightings.map { subject, sighting in
      Observation(sighting, of: subject, at: sighting.callSite.flatMap { lines[$0] })
    }
    let first = report.pictures.count
    report.pictures += results.shots.sorted {
      ($0.id, $0.frame ?? 0, $0.screenful) < ($1.id, $1.frame ?? 0, $1.screenful)
    }.map { shot in
      let entry = plan.entries[shot.id]
      return Report.Picture(
        subject: entry.subject, variant: entry.variant, world: world,
        image: shot.path(from: entry.image), shot: shot, lines: lines)
    }
    for log in results.timelines {
      let own = report.pictures.indices.dropFirst(first).filter { report.pictures[$0].isOf(log) }
      report.timelines.append(
        Report.Timeline(log: log, system: system, world: world, pictures: own))
    }
    if report.stack.isEmpty { report.stack = results.stack }
  }

  private static func nothingToDraw(among subjects: [Subject]) -> String {
    let families = Family.allCases.filter { family in
      subjects.contains { $0.families.contains(family) }
    }
    return "no subject has such a family and appearance on that device"
      + (families.isEmpty
        ? "" : "; their families are \(families.map(\.rawValue).joined(separator: ", "))")
  }

  private func summary(of report: Report, took: Duration) -> String {
    let subjects = Set(report.pictures.map(\.subject.name) + report.timelines.map(\.log.subject))
      .count
    let cut = report.pictures.count { !$0.truncatedTexts.isEmpty }
    let errors = report.problems.count { $0.severity == .error }
    return
      "Drew \(report.pictures.count.counting("picture")) of \(subjects.counting("subject")) in \(took.secondsInWords)."
      + (cut > 0 ? " Text is cut off in \(cut)." : "")
      + (errors > 0 ? " \(errors.counting("error"))." : "")
  }
}
