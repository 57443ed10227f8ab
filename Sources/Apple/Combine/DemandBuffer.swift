internal import Foundation

/// Publishers here push without waiting, so this keeps what a subscriber has not yet asked for.
final class DemandBuffer<S: Subscriber>: Subscription {
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var subscriber: S?
  private var demand: Subscribers.Demand = .none
  private var waiting: ArraySlice<S.Input> = []
  private var ending: Subscribers.Completion<S.Failure>?
  var upstream: AnyCancellable?

  init(for subscriber: S) { self.subscriber = subscriber }

  func add(_ value: S.Input) { drain { waiting.append(value) } }
  func finish(_ completion: Subscribers.Completion<S.Failure>) { drain { ending = completion } }
  func request(_ more: Subscribers.Demand) { drain { demand += more } }

  func cancel() {
    lock.withLock {
      subscriber = nil
      return upstream.take()
    }?.cancel()
  }

  private func drain(after change: () -> Void) {
    lock.withLock {
      change()
      while demand > .none, let subscriber, let value = waiting.popFirst() {
        demand -= 1
        let more = subscriber.receive(value)
        demand += more
      }
      guard let ending else { return }
      if case .finished = ending, !waiting.isEmpty { return }
      subscriber.take()?.receive(completion: ending)
      upstream = nil
    }
  }
}
