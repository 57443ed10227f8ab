import Foundation

/// Carries inputs from the server's threads to the simulator's. A sender waits for its input to be
/// dealt with, which keeps a page from running ahead.
final class Inbox: @unchecked Sendable {
  private let condition: NSCondition = NSCondition()
  private var waiting: [(input: Input, done: DispatchSemaphore)] = []

  func send(_ input: Input) {
    let done = DispatchSemaphore(value: 0)
    condition.withLock { waiting.append((input, done)) }
    condition.signal()
    done.wait()
  }

  func next(within seconds: TimeInterval) -> (input: Input, done: DispatchSemaphore)? {
    condition.withLock {
      if waiting.isEmpty { _ = condition.wait(until: .now + seconds) }
      return waiting.isEmpty ? nil : waiting.removeFirst()
    }
  }
}
