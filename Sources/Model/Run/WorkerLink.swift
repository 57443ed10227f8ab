/// The command's end of a conversation with whatever runs the app's code.
package protocol WorkerLink: AnyObject {
  func send(_ request: WorkerRequest) throws
  /// Waits for it.
  func nextEvent() throws -> WorkerEvent
}

/// Starts a worker for an app that is already in this process, as it is in a test.
package typealias Resident = @Sendable (WorkerSetup) -> any WorkerLink
