import Foundation
import VitrineModel

/// The process's clock and dice, and its line for saying what is running and what went wrong.
@MainActor
package final class Runtime {
  let start: Date
  let timeout: Double
  /// Provider calls that are not to be made, and why.
  package var skippedCalls: [WorkerStep: String] = [:]
  /// While set, every piece of app code gets the same random numbers, whatever the time.
  var holdsDice: Bool = false
  /// Set for a live app, whose identifiers must not repeat while the clock stands still.
  var rollsRealDice: Bool = false
  let send: @Sendable (WorkerEvent) -> Void
  private let setClock: (Date) -> Void
  private let seedRandomness: (UInt64) -> Void
  private var reported: Set<Problem> = []
  /// The subjects that have had a request fail for want of the network.
  private(set) var offlineSubjects: Set<String?> = []

  package init(
    start: Date, timeout: Double, setClock: @escaping (Date) -> Void,
    seedRandomness: @escaping (UInt64) -> Void,
    send: @escaping @Sendable (WorkerEvent) -> Void
  ) {
    self.start = start
    self.timeout = timeout
    self.setClock = setClock
    self.seedRandomness = seedRandomness
    self.send = send
  }

  /// Call before a piece of app code, which gets a deadline of its own. Its random numbers depend
  /// on the time alone, and so not on which other pieces ran.
  func begin(_ step: WorkerStep, at date: Date) {
    send(.began(step))
    setClock(date)
    seedRandomness(
      rollsRealDice
        ? DispatchTime.now().uptimeNanoseconds
        : holdsDice ? 0 : date.timeIntervalSince(start).bitPattern)
  }

  func report(_ severity: Problem.Severity, subject: String?, _ message: String) {
    let problem = Problem(severity, subject: subject, message: message)
    if reported.insert(problem).inserted { send(.problem(problem)) }
  }

  /// Puts the approximations reached since the last call down to a subject.
  func reportNotes(subject: String?) {
    for note in Approximation.takeNotes() {
      if [.offline, .notRecorded].contains(note.approximation) { offlineSubjects.insert(subject) }
      report(.note, subject: subject, note.message)
    }
  }
}
