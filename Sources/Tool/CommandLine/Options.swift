import Foundation
import VitrineModel

/// The settings of a run. A list that is empty was not given, and has a default of its own.
struct Options {
  var paths: [String] = []
  var target: String?
  /// As typed, since a title may itself contain a comma.
  var subjects: [String] = []
  var families: [Family] = []
  var textSizes: [TextSize] = []
  var appearances: [Appearance] = []
  /// Nil is normal sight.
  var visions: [Vision?] = []
  var devices: [Device] = []
  var systems: [SystemVersion] = []
  var locales: [String] = []
  var states: [WidgetState] = []
  var usesBoldText: Bool = false
  var increasesContrast: Bool = false
  var timeZone: TimeZone = TimeZone(identifier: "UTC") ?? .gmt
  /// As typed, since its meaning depends on the zone.
  var moment: String = "2026-03-03T09:41:00"
  var script: Script = Script()
  var simulation: Simulation = Simulation(
    duration: 24 * 3600, pictureLimit: 100, interval: nil, isStack: false)
  var allowsNetwork: Bool = false
  var recordingFolder: String?
  var replayFolder: String?
  var appGroups: [String: String] = [:]
  var fontFolders: [String] = []
  var standIns: [StandIn] = []
  var jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  var timeout: Double = 10
  var outputFolder: String = "vitrine-out"
  var showsAppOutput: Bool = false
  var share: Share?
  var port: Int = 7411
  var dataFolder: String?
  /// A home for the worker that outlasts it, as a phone's does.
  var keptHome: URL?
  var audits: Bool = false
  var audit: AuditOptions = AuditOptions()
  /// Set by the test library, whose app needs no compiling.
  var resident: Resident?
  var snapshots: SnapshotOptions = SnapshotOptions()
  /// Each option's values, from the command line or from the project's file.
  var given: [String: [String]] = [:]
  /// The names of those that came from the command line.
  var typed: Set<String> = []

  /// Each needs a worker of its own, since a process has one clock and one locale.
  func worlds() throws(Failure) -> [World] {
    let now = try date()
    return locales.or(["en_US"]).map { World(now: now, locale: $0, timeZone: timeZone.identifier) }
  }

  func networkMode() throws(Failure) -> NetworkMode {
    switch (allowsNetwork, recordingFolder, replayFolder) {
    case (false, nil, nil): .offline
    case (true, nil, nil): .online
    case (true, let folder?, nil): .recording(folder: folder)
    case (false, nil, let folder?): .replaying(folder: folder)
    case (false, _?, nil): throw Failure("--record needs --network")
    case (_, _, _?):
      throw Failure("--replay is offline, and goes with neither --network nor --record")
    }
  }

  private func date() throws(Failure) -> Date {
    if moment == "now" {
      return Date(timeIntervalSince1970: Date.now.timeIntervalSince1970.rounded(.down))
    }
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = timeZone
    for time in ["'T'HH:mm:ss", "'T'HH:mm:ss.SSS", "'T'HH:mm", ""] {
      for zone in ["", "XXXXX"] {
        formatter.dateFormat = "yyyy-MM-dd" + time + zone
        // The formatter traps on some combining marks.
        if moment.allSatisfy(\.isASCII), let date = formatter.date(from: moment) { return date }
      }
    }
    throw Failure("--at needs 'now' or a time such as 2026-03-03T09:41:00Z, not '\(moment)'")
  }
}
