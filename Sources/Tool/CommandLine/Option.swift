import Foundation
import VitrineModel

/// One option of the command line. Parsing and `--help` both come from this table.
struct Option: Sendable {
  let name: String
  /// Nil for a switch.
  let placeholder: String?
  let summary: String
  let commands: Set<Command>
  let apply: @Sendable (inout Options, String) throws -> Void

  init(
    _ name: String, _ placeholder: String?, _ summary: String,
    for commands: Set<Command> = [.render, .timeline, .list, .serve],
    apply: @escaping @Sendable (inout Options, String) throws -> Void
  ) {
    self.name = name
    self.placeholder = placeholder
    self.summary = summary
    // These commands draw what `render` draws.
    self.commands = commands.union(
      commands.contains(.render) ? [.audit, .record, .verify, .compare] : [])
    self.apply = apply
  }

  /// Applies the option, and remembers its value as it was given.
  func give(_ value: String, to options: inout Options) throws {
    try apply(&options, value)
    options.given[name, default: []].append(value)
  }

  static let all: [Option] = general + forAudit + forSnapshots

  /// The commands that go through the subjects once, which a phone in the browser does not.
  private static let batch: Set<Command> = [.render, .timeline, .list]

  private static let general: [Option] = [
    Option("--target", "NAME", "A target of the project or package (its widget)") {
      $0.target = $1
    },
    Option("--subject", "NAMES", "Widget kinds and preview names (all)", for: batch) {
      $0.subjects.append($1)
    },
    Option("--family", "FAMILIES", "systemSmall… (all that the widget supports)", for: batch) {
      $0.families += try choices(in: $1, as: "family")
    },
    Option(
      "--text-size", "SIZES",
      "xSmall…accessibility5, all (large, xxxLarge, accessibility3, accessibility5)"
    ) {
      $0.textSizes += try choices(in: $1, as: "text size")
    },
    Option("--appearance", "NAMES", "light, dark, tinted (light, dark)") {
      $0.appearances += try choices(in: $1, as: "appearance")
    },
    Option("--bold-text", nil, "Turn on Bold Text") { options, _ in options.usesBoldText = true },
    Option("--increase-contrast", nil, "Turn on Increase Contrast") { options, _ in
      options.increasesContrast = true
    },
    Option(
      "--vision", "KINDS", "blur, 20/N, low-contrast, protanopia, deuteranopia, tritanopia (normal)"
    ) {
      $0.visions += try items(in: $1).flatMap(visions)
    },
    Option("--device", "NAMES", "See 'vitrine list' (iPhone 16)") {
      $0.devices += try items(in: $1).map {
        try Spelling.choose($0, from: Device.all, named: \.name, as: "device")
      }
    },
    Option("--ios", "VERSIONS", "18, 26 (26)") {
      $0.systems += try choices(in: $1, as: "iOS version")
    },
    Option("--locale", "LOCALES", "Such as ar_EG, or pseudo for long text (en_US)") {
      $0.locales += try items(in: $1).map(locale)
    },
    Option("--time-zone", "ZONE", "Such as Asia/Tokyo (UTC)") { $0.timeZone = try timeZone($1) },
    Option("--at", "TIME", "ISO 8601, or now (2026-03-03 at 9:41 in that zone)") { $0.moment = $1 },
    Option("--state", "STATES", "timeline, snapshot, placeholder (timeline)", for: [.render]) {
      $0.states += try choices(in: $1, as: "state")
    },
    Option(
      "--set", "NAME=VALUE", "A widget's setting; see 'vitrine list' (its default)", for: batch
    ) {
      $0.script.settings.append(try Assignment(typed: $1))
    },
    Option(
      "--steps", "STEPS", "Such as 'tap Cart; type Name Sam; scroll 400; wait 2h'",
      for: [.render, .timeline]
    ) {
      $0.script.steps += try Step.list(typed: $1)
    },
    Option("--for", "DURATION", "Such as 90m, 24h or 7d (24h)", for: [.timeline]) {
      $0.simulation.duration = try Step.duration(typed: $1)
    },
    Option("--every", "DURATION", "Draw at this interval too, between entries", for: [.timeline]) {
      $0.simulation.interval = try Step.duration(typed: $1)
    },
    Option(
      "--pictures", "N", "The most entries to draw for each widget and family (100)",
      for: [.timeline]
    ) {
      guard let limit = Int($1), (0...10_000).contains(limit) else {
        throw Failure("--pictures needs a number from 0 to 10000, not '\($1)'")
      }
      $0.simulation.pictureLimit = limit
    },
    Option(
      "--stack", nil, "Put the widgets in a Smart Stack, and show which is on top", for: [.timeline]
    ) { options, _ in
      options.simulation.isStack = true
    },
    Option("--network", nil, "Let the app's requests out") { options, _ in
      options.allowsNetwork = true
    },
    Option("--record", "DIR", "With --network, save the responses in this folder") {
      $0.recordingFolder = URL(filePath: $1).absoluteURL.path
    },
    Option("--replay", "DIR", "Answer requests from a recording") {
      $0.replayFolder = try folder($1)
    },
    Option("--app-group", "ID=DIR", "Start that App Group with a copy of the folder") {
      let parts = $1.split(separator: "=", maxSplits: 1).map(String.init)
      guard parts.count == 2 else { throw Failure("--app-group needs ID=DIR, not '\($1)'") }
      $0.appGroups[parts[0]] = try folder(parts[1])
    },
    Option("--fonts", "DIR", "Use the fonts in this folder too") {
      $0.fontFolders.append(try folder($1))
    },
    Option(
      "--stand-in", "FILE",
      "Swift source in place of the module that the file is named for, or of an Objective-C class"
    ) {
      $0.standIns.append(try StandIn(typed: $1))
    },
    Option("--shard", "K/N", "Take the Kth of N shares of the subjects, such as 2/4", for: batch) {
      $0.share = try Share(typed: $1)
    },
    Option(ProjectFile.switchName, nil, "Do not read \(ProjectFile.name)") { _, _ in },
    Option("--jobs", "N", "Cores to use (all)") {
      guard let jobs = Int($1), (1...256).contains(jobs) else {
        throw Failure("--jobs needs a number from 1 to 256, not '\($1)'")
      }
      $0.jobs = jobs
    },
    Option("--timeout", "SECONDS", "The deadline for one piece of app code (10)") {
      guard let seconds = Double($1), seconds > 0, seconds <= 86_400 else {
        throw Failure("--timeout needs a number of seconds above 0 and up to 86400, not '\($1)'")
      }
      $0.timeout = seconds
    },
    Option(
      "--out", "DIR", "Where pictures, index.html and report.json go (vitrine-out)", for: batch
    ) {
      $0.outputFolder = $1
    },
    Option(
      "--port", "N", "Where to listen, on this machine only; 0 takes any free one (7411)",
      for: [.serve]
    ) {
      guard let port = UInt16($1) else {
        throw Failure("--port needs a number from 0 to 65535, not '\($1)'")
      }
      $0.port = Int(port)
    },
    Option(
      "--data", "DIR", "Keep the phone and the app's data in this folder (a scratch one)",
      for: [.serve]
    ) {
      $0.dataFolder = $1
    },
    Option("--verbose", nil, "Show what the app prints") { options, _ in
      options.showsAppOutput = true
    },
  ]

  static func items(in list: String) -> [String] {
    list.split(separator: ",", omittingEmptySubsequences: false).map {
      $0.trimmingCharacters(in: .whitespaces)
    }
  }

  private static func choices<Value: CaseIterable & RawRepresentable>(
    in list: String, as noun: String
  ) throws -> [Value] {
    try items(in: list).flatMap {
      $0 == "all" ? Array(Value.allCases) : [try Spelling.choose($0, as: noun)]
    }
  }

  private static func folder(_ path: String) throws -> String {
    guard try Disk.isFolder(existing: path) else { throw Failure("'\(path)' is not a folder") }
    return URL(filePath: path).absoluteURL.resolvingSymlinksInPath().path
  }

  /// Nil stands for normal sight.
  static func visions(_ typed: String) throws -> [Vision?] {
    let named = [nil] + Vision.named
    guard typed != "all" else { return named }
    guard typed.hasPrefix("20/") else {
      return [
        try Spelling.choose(typed, from: named, named: { $0?.name ?? "normal" }, as: "vision")
      ]
    }
    guard let denominator = Int(typed.dropFirst(3)), (20...1000).contains(denominator) else {
      throw Failure("an acuity is from 20/20 to 20/1000, not '\(typed)'")
    }
    return [.acuity(denominator)]
  }

  static func locale(_ typed: String) throws -> String {
    if ["pseudo", "en_XA", "en-XA"].contains(typed) { return PseudoLocale.identifier }
    let parts = Locale.Components(identifier: typed).languageComponents
    guard typed.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "_-@=;".contains($0)) }),
      parts.languageCode?.isISOLanguage == true, parts.region?.isISORegion != false
    else {
      throw Spelling.unknown(
        "locale", typed,
        valid: ["en_US", "de_DE", "ar_EG", "ja_JP"] + Locale.availableIdentifiers.sorted())
    }
    return typed.replacing("-", with: "_")
  }

  private static func timeZone(_ typed: String) throws -> TimeZone {
    if let zone = TimeZone(identifier: typed) { return zone }
    let name = try Spelling.choose(
      typed, from: ["UTC"] + TimeZone.knownTimeZoneIdentifiers, named: { $0 }, as: "time zone")
    return TimeZone(identifier: name) ?? .gmt
  }
}
