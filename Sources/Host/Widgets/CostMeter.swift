internal import CLibc
import Foundation
import Synchronization

/// The time and the memory that a piece of app code takes.
struct Cost {
  var seconds: Double = 0
  /// The most that the heap grew by, at any moment.
  var bytes: Int = 0
}

final class CostMeter: Sendable {
  private let start: ContinuousClock.Instant = .now
  private let heapAtStart: Int = CostMeter.heap
  private let peak: Atomic<Int> = Atomic(0)
  private let isRunning: Atomic<Bool> = Atomic(true)

  /// Watching the heap is for times when no other thread is using it.
  init(watchingHeap: Bool) {
    guard watchingHeap else { return }
    sample()
    Thread.detachNewThread { [self] in
      while isRunning.load(ordering: .relaxed) {
        sample()
        usleep(500)
      }
    }
  }

  func stop() -> Cost {
    let wasWatching = peak.load(ordering: .relaxed) > 0
    if wasWatching { sample() }
    isRunning.store(false, ordering: .relaxed)
    return Cost(
      seconds: (.now - start) / .seconds(1),
      bytes: max(0, peak.load(ordering: .relaxed) - heapAtStart))
  }

  private func sample() { peak.max(Self.heap, ordering: .relaxed) }

  private static var heap: Int {
    let usage = mallinfo2()
    return usage.uordblks + usage.hblkhd
  }
}
