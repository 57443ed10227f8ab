import Foundation
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

/// A folder of the user's files, in which the real command runs.
final class Workshop {
  struct Run {
    let status: Int32
    let output: String
    let errors: String

    /// The lines of standard error, less the announcement of a compile.
    var complaints: [String] {
      errors.split(separator: "\n").map(String.init).filter { !$0.hasSuffix("…") }
    }
    var didCompile: Bool { errors.contains("Compiling") }
  }

  let folder: URL

  static let repository: URL = URL(filePath: #filePath).appending(path: "../../..").standardized
  static let products: URL = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent()
  static let cache: URL = products.appending(path: "test-cache")
  /// One picture of each family.
  static let once: [String] = ["--text-size", "large", "--appearance", "light"]

  init(_ files: [String: String] = [:]) throws {
    folder = FileManager.default.temporaryDirectory.appending(
      path: "vitrine tést \(scratchName())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (name, text) in files { try write(name, Data(text.utf8)) }
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  func write(_ name: String, _ data: Data) throws {
    let file = folder.appending(path: name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
  }

  func read(_ name: String) throws -> String {
    try String(contentsOf: folder.appending(path: name), encoding: .utf8)
  }

  /// The arguments for `env`.
  func command(_ arguments: [String], cache: URL = Workshop.cache) -> [String] {
    ["-C", folder.path, "VITRINE_CACHE=\(cache.path)", "\(Self.products.path)/vitrine"] + arguments
  }

  @discardableResult
  func vitrine(_ arguments: [String]) throws -> Run {
    try run(["\(Self.products.path)/vitrine"] + arguments)
  }

  /// Runs a line as a person would type it, with `vitrine` in `PATH`.
  func shell(_ line: String, _ arguments: String...) throws -> Run {
    let path = "PATH=\(Self.products.path):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
    return try run([path, "sh", "-c", line, "sh"] + arguments)
  }

  private func run(_ command: [String]) throws -> Run {
    let cache = "VITRINE_CACHE=\(Self.cache.path)"
    let run = try ChildProcess.run("env", ["-C", folder.path, cache] + command)
    guard case .exited(let status) = run.ending else { throw Failure("vitrine was \(run.ending)") }
    return Run(
      status: status, output: String(decoding: run.output, as: UTF8.self),
      errors: String(decoding: run.errors, as: UTF8.self))
  }

  /// Renders, expecting success.
  func render(_ arguments: [String] = once, sourceLocation: SourceLocation = #_sourceLocation)
    throws -> ReportFile
  {
    let run = try vitrine(["render"] + arguments)
    try #require(run.status == 0, "\(run.errors)", sourceLocation: sourceLocation)
    return try report()
  }

  /// Simulates one look, expecting success.
  func timeline(_ arguments: String..., sourceLocation: SourceLocation = #_sourceLocation) throws
    -> (output: String, report: ReportFile)
  {
    let run = try vitrine(["timeline"] + Self.once + arguments)
    try #require(run.status == 0, "\(run.errors)", sourceLocation: sourceLocation)
    return (run.output, try report())
  }

  func report() throws -> ReportFile {
    try JSONDecoder().decode(ReportFile.self, from: Data(read("vitrine-out/report.json").utf8))
  }

  func picture(of shot: ReportFile.Shot) throws -> Bitmap {
    try ImageDecoder.decode(Data(contentsOf: folder.appending(path: "vitrine-out/\(shot.image)")))
  }
}

/// `report.json`, read as a script would read it.
struct ReportFile: Decodable {
  struct Shot: Decodable {
    let subject, textSize, appearance, device, locale, at, image: String
    let family, state: String?
    let ios: Int
    let width, height, scale: Double
    let elements: [Element]

    var words: [String] { elements.filter { $0.role == "text" }.compactMap(\.text) }
  }

  struct Element: Decodable {
    let role: String
    let text, identifier, link, source: String?
    let frame: [Double]
    let fontSize: Double?
    let lines: Int?
    let truncated: Bool
  }

  struct Problem: Decodable {
    let severity, message: String
    let subject, source: String?
  }

  struct Timeline: Decodable {
    struct Reload: Decodable { let at, reason: String }
    struct Entry: Decodable {
      let at: String
      let shots: [Int]
    }

    let subject, family: String
    let reloads: [Reload]
    let entries: [Entry]

    /// As in "09:41 added".
    var reloadWords: [String] { reloads.map { "\($0.at.dropFirst(11).prefix(5)) \($0.reason)" } }
  }

  let version: Int
  let shots: [Shot]
  let problems: [Problem]
  let timelines: [Timeline]
}

/// The source of a widget of kind `name` whose provider's `getTimeline` has the given body.
func widgetSource(
  _ name: String, families: String = ".systemSmall",
  timeline: String = "completion(Timeline(entries: [Entry(text: \"timeline\")], policy: .never))",
  view: String = "Text(entry.text)", modifiers: String = ""
) -> String {
  """
  import SwiftUI
  import WidgetKit
  struct \(name)Widget: Widget {
    struct Entry: TimelineEntry { var date = Date(); var text: String }
    struct Provider: TimelineProvider {
      func placeholder(in context: Context) -> Entry { Entry(text: "placeholder") }
      func getSnapshot(in context: Context, completion: @escaping (Entry) -> Void) { completion(Entry(text: "snapshot \\(context.isPreview)")) }
      func getTimeline(in context: Context, completion: @escaping (Timeline<Entry>) -> Void) { \(timeline) }
    }
    var body: some WidgetConfiguration {
      StaticConfiguration(kind: "\(name)", provider: Provider()) { entry in
        \(view).containerBackground(Color(red: 1, green: 0, blue: 0), for: .widget)
      }.supportedFamilies([\(families)])\(modifiers)
    }
  }

  """
}
