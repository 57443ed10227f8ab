import Foundation

/// Turns scenes into pixels on other threads, while the main one lays out the next.
final class Darkroom: Sendable {
  /// Nil for one job, when the caller's thread does the work.
  private let slots: DispatchSemaphore?
  private let pending: DispatchGroup = DispatchGroup()

  init(jobs: Int) {
    slots = jobs > 1 ? DispatchSemaphore(value: jobs) : nil
  }

  /// Waits while every thread is busy, which bounds the memory in use.
  func develop(_ work: @escaping @Sendable () -> Void) {
    guard let slots else { return work() }
    slots.wait()
    DispatchQueue.global().async(group: pending) {
      work()
      slots.signal()
    }
  }

  func waitUntilIdle() { pending.wait() }
}
