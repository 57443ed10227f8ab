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

/// The app to load, and the world that it runs in.
package struct WorkerSetup: Sendable, Codable {
  package var app: BuiltApp
  package var resources: Resources
  package var world: World
  package var script: Script = Script()
  package var network: NetworkMode = .offline
  package var audits: Bool = false
  package var jobs: Int
  package var timeout: Double
  /// Types that brought an earlier worker down while it was looking for subjects.
  package var skippedTypes: Set<String> = []
  /// Provider calls that reached code which was left out, with the words for why.
  package var skippedCalls: [WorkerStep: String] = [:]

  package init(app: BuiltApp, resources: Resources, world: World, jobs: Int, timeout: Double) {
    self.app = app
    self.resources = resources
    self.world = world
    self.jobs = jobs
    self.timeout = timeout
  }
}

/// The user's code, compiled.
package struct BuiltApp: Sendable, Codable {
  package var libraryPath: String
  package var index: SourceIndex

  package init(libraryPath: String, index: SourceIndex) {
    self.libraryPath = libraryPath
    self.index = index
  }
}

/// What the source says that compiled code no longer does.
package struct SourceIndex: Sendable, Equatable, Codable {
  /// The names of the types marked `@main`.
  package var mainTypes: [String] = []
  /// Where each `previews` property is declared, by the name of its type.
  package var previewProviders: [String: SourceLine] = [:]
  /// The user's file behind each staged copy.
  package var originals: [String: String] = [:]
  /// What had to be left out for the rest to compile.
  package var problems: [Problem] = []

  package init() {}

  /// Macros are told their place in the staged copy, which starts with one extra line.
  package func original(of place: SourceLine) -> SourceLine {
    originals[place.path].map { SourceLine(path: $0, line: place.line - 1) } ?? place
  }
}

/// What becomes of the app's requests.
package enum NetworkMode: Sendable, Equatable, Codable {
  case offline, online
  case recording(folder: String)
  case replaying(folder: String)

  package var opensSockets: Bool {
    switch self {
    case .online, .recording: true
    case .offline, .replaying: false
    }
  }
}

/// The clock and the region that the app finds itself in.
package struct World: Sendable, Equatable, Codable {
  package var now: Date
  package var locale: String
  package var timeZone: String

  package init(now: Date, locale: String, timeZone: String) {
    self.now = now
    self.locale = locale
    self.timeZone = timeZone
  }
}

/// A picture to make.
package struct ShotOrder: Sendable, Codable {
  package let id: Int
  package let subject: String
  package let variant: Variant
  /// Where the PNG goes.
  package let path: String

  package init(id: Int, subject: String, variant: Variant, path: String) {
    self.id = id
    self.subject = subject
    self.variant = variant
    self.path = path
  }
}

/// A picture that has been written.
package struct Shot: Sendable, Codable {
  package let id: Int
  /// Its number among the pictures that one order gave in a simulation.
  package let frame: Int?
  package let at: Date
  package let size: CGSize
  /// Differs from the ordered state when the provider gave no answer for that one.
  package let state: WidgetState?
  package let elements: [Element]
  /// Above 0, it shows scrolled content in which the audit found something.
  package var screenful: Int = 0
  package var sightings: [Sighting] = []
  package var samples: [TextSample] = []

  package init(
    id: Int, frame: Int?, at: Date, size: CGSize, state: WidgetState?, elements: [Element]
  ) {
    self.id = id
    self.frame = frame
    self.at = at
    self.size = size
    self.state = state
    self.elements = elements
  }

  /// Where the picture is, given the path in its order.
  package func path(from ordered: String) -> String {
    let parts = [
      frame.map { String(format: "-%04d", $0) }, screenful > 0 ? "-scrolled\(screenful)" : nil,
    ]
    return ordered.dropLast(".png".count) + parts.compactMap { $0 }.joined() + ".png"
  }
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
