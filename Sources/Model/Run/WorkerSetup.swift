import Foundation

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
