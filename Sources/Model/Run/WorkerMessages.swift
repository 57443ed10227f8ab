import Foundation

/// What the command tells a worker. Messages travel as lines of JSON.
package enum WorkerRequest: Sendable, Codable {
  /// Comes first. The worker answers with `subjects`.
  case load(WorkerSetup)
  /// The worker answers each order with `drawn` or `failed`, and then says `finished`.
  case draw([ShotOrder])
  /// Answered with any number of `drawn` for each order, the `timeline`s, and `finished`.
  case simulate([ShotOrder], Simulation)
  /// Answered with the subject's `settings`, dynamic options included, and `finished`.
  case describe(subject: String)
  /// Answered with any `drawn` and `phone` events, and `finished`.
  case phone(PhoneRequest)
}

/// A piece of app code, which is blamed if the worker dies or stalls before the next one starts.
package enum WorkerStep: Sendable, Hashable, Codable {
  case inspecting(type: String)
  /// A provider, an intent or a query is running.
  case running(subject: String, what: String)
  case drawing(id: Int)
}

/// What a worker tells the command.
package enum WorkerEvent: Sendable, Codable {
  case began(WorkerStep)
  case subjects([Subject])
  case drawn(Shot)
  case failed(id: Int, reason: String)
  case problem(Problem)
  case missed(Miss)
  /// A fault of a whole widget, and not of one picture.
  case sighted(subject: String, Sighting)
  case timeline(TimelineLog)
  case stack([Rotation])
  case settings([Setting])
  case phone(PhoneEvent)
  case finished
}

/// What the command and its worker agree on, apart from messages.
package enum WorkerLimits {
  /// In bytes.
  package static let memory: UInt64 = 4 << 30
  /// Starts the line of a crashed worker's standard error that lists the app's stack frames.
  package static let traceMarker: String = "vitrine-stack:"
  /// The worker's only argument, without which it shuts itself off from the network.
  package static let onlineFlag: String = "--online"
  /// Starts the message of the trap that replaces code which could not be compiled.
  package static let leftOutMarker: String = "left out for want of "
}
