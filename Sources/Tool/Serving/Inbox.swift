import Foundation

/// Carries inputs from the server's threads to the simulator's. A sender waits for its input to be
/// dealt with, which keeps a page from running ahead.
final class Inbox: @unchecked Sendable {
  enum Delivery {
    case input(Input, done: DispatchSemaphore)
    case nothing, closed
  }

  private let condition: NSCondition = NSCondition()
  private var waiting: [(input: Input, done: DispatchSemaphore)] = []
  private var isClosed: Bool = false

  func send(_ input: Input) {
    let done = DispatchSemaphore(value: 0)
    condition.withLock { if isClosed { done.signal() } else { waiting.append((input, done)) } }
    condition.signal()
    done.wait()
  }

  func next(within seconds: TimeInterval) -> Delivery {
    condition.withLock {
      if waiting.isEmpty, !isClosed { _ = condition.wait(until: .now + seconds) }
      if isClosed { return .closed }
      guard !waiting.isEmpty else { return .nothing }
      let first = waiting.removeFirst()
      return .input(first.input, done: first.done)
    }
  }

  func close() {
    condition.withLock {
      isClosed = true
      for sender in waiting { sender.done.signal() }
      waiting = []
    }
    condition.signal()
  }
}
