import Foundation
import VitrineModel

/// A compiled app running in one world. A worker that dies is replaced, so that a trap or a hang
/// costs only the subject that it happened in.
final class AppSession {
  private(set) var subjects: [Subject] = []
  private(set) var problems: [Problem] = []
  let symbolizer: Symbolizer
  private var setup: WorkerSetup
  private var worker: (any WorkerLink)?
  /// The next worker, started early so that it loads the app while this one draws.
  private var understudy: (any WorkerLink)?
  private let launch: (WorkerSetup) throws -> any WorkerLink

  /// Builds the app if need be, and finds its subjects.
  init(project: Project, system: SystemVersion, world: World, options: Options, terminal: Terminal)
    throws
  {
    let installation = try Installation()
    try Prerequisite.requireFonts()
    let builder = AppBuilder(
      installation: installation, system: system, jobs: options.jobs, announce: terminal.begin)
    let app =
      options.resident == nil
      ? try builder.build(project, standIns: options.standIns)
      : BuiltApp(libraryPath: "", index: SourceIndex())
    symbolizer = Symbolizer(installation: installation, app: app)
    setup = WorkerSetup(
      app: app, resources: project.resources, world: world,
      jobs: options.keptHome == nil ? options.jobs : 1,
      timeout: options.timeout)
    (setup.script, setup.audits) = (options.script, options.audits)
    setup.network = try options.networkMode()
    if case .recording(let folder) = setup.network {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    }
    let echo: ((String) -> Void)? =
      options.showsAppOutput ? { terminal.complain($0.trimmingCharacters(in: .newlines)) } : nil
    launch = {
      try options.resident?($0)
        ?? WorkerProcess(
          executable: installation.worker, setup: $0, home: options.keptHome,
          appGroups: options.appGroups, echo: echo)
    }
    problems = project.notes + app.index.problems
    _ = try runningWorker()
    if subjects.isEmpty, !app.index.problems.isEmpty {
      problems.append(
        Problem(.error, subject: nil, message: "no widget or preview is left to draw"))
    }
    if subjects.isEmpty, setup.skippedTypes.isEmpty, app.index.problems.isEmpty {
      throw Failure(
        "no widgets or previews in \(project.sources.count.counting("Swift file")); Vitrine draws a Widget, an App, a #Preview or a PreviewProvider"
      )
    }
  }

  /// What workers have sent back. What they could not do is among `problems`.
  struct Results {
    var shots: [Shot] = []
    var timelines: [TimelineLog] = []
    var stack: [Rotation] = []
    var settings: [Setting]?
    var misses: [Miss] = []
    var phoneEvents: [PhoneEvent] = []
    var sightings: [(subject: String, sighting: Sighting)] = []
  }

  /// The subject, and the order if any, that brought a worker down.
  private struct Culprit {
    let subject: String
    var id: Int?
    /// Whether the next worker knows to avoid the cause.
    var isTriedAgain: Bool = false
  }

  func draw(_ orders: [ShotOrder], progress: (Int) -> Void) throws -> Results {
    var results = Results()
    // Steps change what the app keeps in globals and on disk, so each picture of a screen starts afresh.
    let steps = setup.script.steps
    let screens = Set(
      subjects.filter { $0.isScreen && steps.contains(where: \.isAimed) }.map(\.name))
    try draw(
      orders.filter { !screens.contains($0.subject) }, of: orders, into: &results,
      progress: progress)
    var failed: Set<String> = []
    for order in orders where screens.contains(order.subject) && !failed.contains(order.subject) {
      if !results.shots.isEmpty { worker = nil }
      _ = try runningWorker()
      if setup.jobs > 1, order.id != orders.last?.id { understudy = try launch(setup) }
      try draw([order], of: orders, into: &results, progress: progress)
      if results.shots.last?.id != order.id { failed.insert(order.subject) }
    }
    let takers = subjects.filter {
      screens.contains($0.name) || $0.kind == .widget && steps.contains(where: \.isTap)
    }
    problems += results.misses.problems(among: orders, takers: Set(takers.map(\.name)))
    return results
  }

  private func draw(
    _ batch: [ShotOrder], of orders: [ShotOrder], into results: inout Results,
    progress: (Int) -> Void
  ) throws {
    var waiting = batch
    while !waiting.isEmpty,
      let culprit = try exchange(.draw(waiting), for: orders, into: &results, progress: progress)
    {
      // The subject's earlier pictures, which were still being written, are drawn again.
      let drawn = Set(results.shots.map(\.id))
      let left = waiting.filter {
        !drawn.contains($0.id)
          && (culprit.isTriedAgain || $0.subject != culprit.subject || $0.id < culprit.id ?? 0)
      }
      waiting =
        culprit.isTriedAgain || left.count < waiting.count
        ? left : left.filter { $0.subject != culprit.subject }
      let again = Set(waiting.map(\.subject))
      results.timelines.removeAll { again.contains($0.subject) }
    }
  }

  /// Widgets share their data and their day, so after a crash the others start over.
  func simulate(_ orders: [ShotOrder], _ simulation: Simulation, progress: (Int) -> Void) throws
    -> Results
  {
    var waiting = orders
    while !waiting.isEmpty {
      var results = Results()
      guard
        let culprit = try exchange(
          .simulate(waiting, simulation), for: orders, into: &results, progress: progress)
      else {
        problems += results.misses.problems(among: orders, takers: [])
        return results
      }
      if !culprit.isTriedAgain { waiting.removeAll { $0.subject == culprit.subject } }
    }
    return Results()
  }

  /// With their defaults and options, unless the app fails to give those.
  func settings(of subject: Subject) throws -> [Setting] {
    var results = Results()
    if !subject.settings.isEmpty {
      _ = try exchange(.describe(subject: subject.name), for: [], into: &results) { _ in }
    }
    return results.settings ?? subject.settings
  }

  /// Makes one request. If a subject brings the worker down, it is named.
  func ask(_ request: WorkerRequest, for orders: [ShotOrder]) throws -> (Results, culprit: String?)
  {
    var results = Results()
    while let culprit = try exchange(request, for: orders, into: &results, progress: { _ in }) {
      if !culprit.isTriedAgain { return (results, culprit.subject) }
    }
    return (results, nil)
  }

  func takeProblems() -> [Problem] {
    defer { problems = [] }
    return problems
  }

  /// Nil if the worker finished.
  private func exchange(
    _ request: WorkerRequest, for orders: [ShotOrder], into results: inout Results,
    progress: (Int) -> Void
  ) throws -> Culprit? {
    let worker = try runningWorker()
    try worker.send(request)
    do {
      while true {
        switch try worker.nextEvent() {
        case .drawn(let shot):
          results.shots.append(shot)
          progress(results.shots.count)
        case .failed(let id, let reason):
          problems.append(Problem(.error, subject: orders[id].subject, message: reason))
        case .problem(let problem): problems.append(problem)
        case .phone(let event): results.phoneEvents.append(event)
        case .missed(let miss): results.misses.append(miss)
        case .sighted(let subject, let sighting): results.sightings.append((subject, sighting))
        case .timeline(let log): results.timelines.append(log)
        case .stack(let rotations): results.stack = rotations
        case .settings(let settings): results.settings = settings
        case .finished: return nil
        case .began, .subjects: break
        }
      }
    } catch let crash as Crash {
      (self.worker, understudy) = (nil, nil)
      let (reason, source) = crash.explanation(using: symbolizer)
      // A provider that needs a missing framework may still give its snapshot or its placeholder.
      if case .running(let subject, _) = crash.step, let step = crash.step,
        crash.missingPart != nil,
        setup.skippedCalls.updateValue(reason, forKey: step) == nil
      {
        return Culprit(subject: subject, isTriedAgain: true)
      }
      // The cause may be an earlier picture, on another thread. With one job, the step tells.
      if source == nil, setup.jobs > 1, crash.missingPart == nil, let first = orders.first {
        setup.jobs = 1
        return Culprit(subject: first.subject, isTriedAgain: true)
      }
      let (subject, id, place): (String, Int?, String) =
        switch crash.step {
        case .drawing(let id) where id < orders.count:
          (orders[id].subject, id, orders[id].variant.words)
        case .running(let subject, let what): (subject, nil, "in \(what)")
        case .drawing, .inspecting, nil: throw Failure("the worker \(reason)")
        }
      problems.append(
        Problem(.error, subject: subject, message: "\(reason) (\(place))", source: source))
      return Culprit(subject: subject, id: id)
    }
  }

  private func runningWorker() throws -> any WorkerLink {
    while true {
      if let worker { return worker }
      let candidate = try understudy.take() ?? launch(setup)
      do {
        while worker == nil {
          switch try candidate.nextEvent() {
          case .subjects(let found): (subjects, worker) = (found, candidate)
          case .problem(let problem) where problem.severity == .error:
            throw Failure(problem.message)
          case .problem(let problem): problems.append(problem)
          default: break
          }
        }
      } catch let crash as Crash {
        let (reason, source) = crash.explanation(using: symbolizer)
        guard case .inspecting(let type) = crash.step, setup.skippedTypes.insert(type).inserted
        else {
          throw Failure("the worker \(reason) while starting\n\(crash.log)")
        }
        problems.append(Problem(.error, subject: type, message: reason, source: source))
      }
    }
  }
}

extension Variant {
  /// Enough to draw the same picture again.
  var words: String {
    [family?.rawValue, textSize.rawValue, appearance.rawValue].compactMap { $0 }.joined(
      separator: ", ")
  }
}
