internal import Foundation

/// A value behind a lock. Unlike `Mutex`, it takes the unsendable values that Combine passes.
package final class Guarded<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var value: Value

  package init(_ value: Value) { self.value = value }

  package func with<Result>(_ body: (inout Value) -> Result) -> Result {
    lock.withLock { body(&value) }
  }
}
