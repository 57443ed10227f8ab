import Foundation
import VitrineModel

/// One of the phone's two processes, the app or its widgets. It is built again when its files change,
/// and what was running stays until a build succeeds.
final class Runner {
  private(set) var session: AppSession?
  /// Why the files as they now are cannot run.
  private(set) var failure: String?
  /// What its code has met since it was last built.
  private(set) var problems: [Problem] = []
  /// Subjects that have brought the worker down. They are left alone until the next build.
  var broken: Set<String> = []
  private var options: Options
  private var watch: FileWatch
  private var lines: [CallSite: SourceLine] = [:]
  private var askedSites: Set<CallSite> = []
  private let terminal: Terminal

  init(target: String?, home: URL, options: Options, terminal: Terminal) {
    (self.options, self.terminal) = (options, terminal)
    (self.options.target, self.options.keptHome) = (target, home)
    watch = FileWatch(paths: options.paths.or(["."]))
  }

  var subjects: [Subject] { session?.subjects ?? [] }

  func hasChanged() -> Bool { watch.hasChanged() }

  func start(on system: SystemVersion, in world: World) {
    do {
      let project = try Project(options: options)
      // From before the build, so that a save in the middle of it is not missed.
      watch = FileWatch(
        project: project, paths: options.paths.or(["."]) + options.standIns.map(\.path),
        dataFolder: options.dataFolder)
      let fresh = try AppSession(
        project: project, system: system, world: world, options: options, terminal: terminal)
      (session, failure, problems, broken, lines, askedSites) = (
        fresh, nil, fresh.takeProblems(), [], [:], []
      )
    } catch {
      failure = (error as? BuildFailure)?.diagnostics ?? "\(error)"
      terminal.complain(failure ?? "")
    }
  }

  /// A subject that brings the worker down is among `broken` afterwards.
  func ask(_ request: WorkerRequest, for orders: [ShotOrder]) -> AppSession.Results {
    guard let session else { return AppSession.Results() }
    defer { problems += session.takeProblems().filter { !problems.contains($0) } }
    do {
      let (results, culprit) = try session.ask(request, for: orders)
      if let culprit { broken.insert(culprit) }
      return results
    } catch {
      (self.session, failure) = (nil, "\(error)")
      return AppSession.Results()
    }
  }

  /// Lets a subject that has crashed be opened again.
  func forgive(_ subject: String) {
    guard broken.remove(subject) != nil else { return }
    problems.removeAll { $0.subject == subject && $0.severity == .error }
  }

  func lines(of sites: [CallSite]) -> [CallSite: SourceLine] {
    let new = Set(sites).subtracting(askedSites)
    askedSites.formUnion(new)
    if !new.isEmpty { lines.merge((try? session?.symbolizer.lines(of: new)) ?? [:]) { $1 } }
    return lines
  }
}
