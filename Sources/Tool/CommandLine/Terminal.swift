import Foundation
import VitrineModel

/// Results go to standard output; progress and complaints to standard error.
final class Terminal {
  private static let mostNotes: Int = 20

  /// While it is not nil, it takes all that would be printed, and there is no progress.
  var transcript: String?
  private let isInteractive: Bool = isatty(STDERR_FILENO) == 1
  private var showsProgress: Bool = false
  private var lastProgress: ContinuousClock.Instant = .now

  func say(_ text: String) { write(text + "\n", to: .standardOutput) }
  func complain(_ text: String) { write(text + "\n", to: .standardError) }

  /// Announces work that may be long.
  func begin(_ work: String) {
    guard transcript == nil else { return }
    if isInteractive { rewriteLine(work + "…") } else { complain(work + "…") }
    restartProgress()
  }

  /// Work that turns out to be quick then shows no progress at all.
  func restartProgress() { lastProgress = .now }

  /// A terminal gets one line that changes; a log gets a line every few seconds.
  func progress(_ work: @autoclosure () -> String) {
    if .now - lastProgress > (isInteractive ? .milliseconds(100) : .seconds(5)) { begin(work()) }
  }

  /// Errors one by one, and each note once, with the subjects that it concerns.
  func report(_ problems: [Problem]) {
    var subjects: [String: [String]] = [:]
    var notes: [String] = []
    for note in problems where note.severity == .note {
      if subjects[note.message] == nil { notes.append(note.message) }
      subjects[note.message, default: []] += [note.subject].compactMap { $0 }
    }
    for note in notes.prefix(Self.mostNotes) {
      let names = subjects[note, default: []]
      let who =
        names.count > 3 ? "\(names[0]) and \(names.count - 1) more" : names.joined(separator: ", ")
      complain("note: \(who.isEmpty ? "" : who + ": ")\(note)".onOneLine)
    }
    if notes.count > Self.mostNotes {
      complain("note: \(notes.count - Self.mostNotes) more are in the gallery and report.json")
    }
    for error in problems where error.severity == .error {
      let place = error.source.map { "\(Self.shortened($0.path)):\($0.line): " } ?? ""
      complain("\(place)error: \(error.subject.map { $0 + ": " } ?? "")\(error.message)".onOneLine)
    }
  }

  /// A path from the current folder, if it lies in there.
  static func shortened(_ path: String) -> String {
    String(path.trimmingPrefix(FileManager.default.currentDirectoryPath + "/"))
  }

  private func rewriteLine(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Data("\r\u{1B}[K\(text)".utf8))
    showsProgress = !text.isEmpty
  }

  /// Names and messages come from the user's code, so control characters in them are defused.
  private func write(_ text: String, to stream: FileHandle) {
    guard transcript?.append(text) == nil else { return }
    if showsProgress { rewriteLine("") }
    let safe = text.unicodeScalars.map {
      $0.properties.generalCategory == .control && !"\n\t".unicodeScalars.contains($0)
        || $0 == "\u{202E}"
        ? "\u{FFFD}" : $0
    }
    try? stream.write(contentsOf: Data(String(String.UnicodeScalarView(safe)).utf8))
  }
}
