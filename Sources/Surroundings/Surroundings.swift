internal import ClockHook
import Foundation
import Synchronization
import VitrineModel

/// The clock, locale and zone that Foundation gives to the app's code.
///
/// A worker sets them for its whole process. A test sets them for one task and the tasks that it
/// starts, so that the tests running beside it see the real ones.
package final class Surroundings: Sendable {
  let locale: String
  let timeZone: TimeZone?
  private let now: Mutex<Date>

  @TaskLocal private static var ofTask: Surroundings?
  private static let ofProcess: Mutex<Surroundings?> = Mutex(nil)

  static var current: Surroundings? { ofTask ?? ofProcess.withLock { $0 } }

  package init(_ world: World) {
    locale = world.locale
    timeZone = TimeZone(identifier: world.timeZone)
    now = Mutex(world.now)
    vitrine_use_clock { seconds in
      guard let current = Surroundings.current else { return false }
      seconds.pointee = current.now.withLock { $0.timeIntervalSince1970 }
      return true
    }
  }

  package func setClock(to date: Date) { now.withLock { $0 = date } }

  package func applyToProcess() { Self.ofProcess.withLock { $0 = self } }

  @MainActor
  package func apply(to body: @MainActor () async -> Void) async {
    await Self.$ofTask.withValue(self) { await body() }
  }
}
