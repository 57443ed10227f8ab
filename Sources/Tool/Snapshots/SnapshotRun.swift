import Foundation
import Synchronization
import VitrineModel
import VitrineSnapshots

/// Freshly drawn pictures, and the verdicts on them so far.
struct SnapshotRun {
  let options: Options
  let output: OutputFolder
  var report: Report

  /// The options that change what a picture shows without changing its name.
  private static let scenic: [String] = ["--at", "--time-zone", "--set", "--steps"]

  init(options: Options, terminal: Terminal) throws {
    self.options = options
    (report, output) = try Job(options: options, simulation: nil, terminal: terminal).draw()
  }

  var hasErrors: Bool { ExitStatus(after: report.problems) == .incomplete }

  func caption(of picture: Report.Picture) -> Caption {
    var look = picture.variant
    (look.family, look.entry) = (nil, 0)
    let name = ShotPlan.fileName(for: look, locale: picture.world.locale).dropLast(".png".count)
    let scenario = Self.scenic.flatMap { option in
      options.given[option, default: []].map { "\(option) \($0)" }
    }
    return Caption(
      look: (options.target.map { "\($0): " } ?? "") + name,
      scenario: scenario.joined(separator: " "),
      scale: picture.variant.device.scale, elements: picture.shot.elements)
  }

  /// Compares each picture with what `reference` gives for its name.
  mutating func verify(ifAbsent: Verdict.Status, reference: @Sendable (String) throws -> Snapshot?)
  {
    let tolerance = Tolerance(
      percent: options.snapshots.percent ?? 0, levels: options.snapshots.levels ?? 0)
    judgeEach(failure: "cannot use the reference") { [output] picture, png, caption in
      guard let reference = try reference(picture.image) else {
        return Verdict(status: ifAbsent, name: picture.image)
      }
      let comparison = try Comparison(
        reference: reference, png: png, caption: caption, tolerance: tolerance)
      var verdict = Verdict(status: comparison == nil ? .unchanged : .changed, name: picture.image)
      verdict.swappedTools = reference.caption?.swappedTools ?? []
      if let comparison {
        verdict.before = try output.write(reference.png, as: "before", beside: picture.image)
        try verdict.describe(comparison.difference, comparison.changes, in: picture, output: output)
      }
      return verdict
    }
    for (tools, same) in report.snapshots.grouped(by: \.swappedTools) where !tools.isEmpty {
      note(
        "\(same.count.counting("reference")) came from \(tools.listed), which can change pixels without a change in the app"
      )
    }
  }

  /// Works on `--jobs` threads. A picture that fails becomes a problem, and the others go on.
  mutating func judgeEach(
    failure: String, _ judge: @Sendable (Report.Picture, Data, Caption) throws -> Verdict?
  ) {
    let (pictures, captions, jobs) = (report.pictures, report.pictures.map(caption), options.jobs)
    let results = Mutex(
      [Result<Verdict?, any Error>](repeating: .success(nil), count: pictures.count))
    DispatchQueue.concurrentPerform(iterations: jobs) { [output] first in
      for index in stride(from: first, to: pictures.count, by: jobs) {
        let result = Result {
          try judge(pictures[index], output.contents(of: pictures[index]), captions[index])
        }
        results.withLock { $0[index] = result }
      }
    }
    for (index, result) in results.withLock({ $0 }).enumerated() {
      do {
        guard var verdict = try result.get() else { continue }
        verdict.shot = index
        report.snapshots.append(verdict)
      } catch {
        let reason = error is CocoaError ? error.localizedDescription : "\(error)"
        fail("\(failure) '\(pictures[index].image)': \(reason)")
      }
    }
  }

  mutating func note(_ message: String) {
    report.add([Problem(.note, subject: nil, message: message)])
  }
  mutating func fail(_ message: String) {
    report.add([Problem(.error, subject: nil, message: message)])
  }

  /// Writes the report and the gallery, and prints the verdicts that are worth a line.
  func finish(listing isListed: (Verdict.Status) -> Bool, summary: [String], terminal: Terminal)
    throws
  {
    try output.write(report)
    for verdict in report.snapshots where isListed(verdict.status) { terminal.say(verdict.lines) }
    terminal.report(report.problems)
    for line in summary { terminal.say(line) }
    terminal.say("Gallery: \(Terminal.shortened(output.gallery.path))")
  }

  /// As in "2 changed, 14 unchanged".
  var tally: String {
    let counts = report.snapshots.grouped(by: \.status).sorted { $0.key.rawValue < $1.key.rawValue }
      .map { $0 == .orphan ? $1.count.counting("orphan") : "\($1.count) \($0.rawValue)" }
    let errors = report.problems.count { $0.severity == .error }
    return (counts + (errors > 0 ? [errors.counting("error")] : [])).or(["no pictures"]).joined(
      separator: ", ")
  }

  func has(_ statuses: Verdict.Status...) -> Bool {
    report.snapshots.contains { statuses.contains($0.status) }
  }
}
