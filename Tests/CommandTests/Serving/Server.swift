import Foundation
import Testing
import VitrineModel

/// `vitrine serve` on a free port, and a page's view of it.
final class Server {
  struct State: Decodable {
    struct Phone: Decodable {
      struct Tile: Decodable { let top: Int }
      let tiles: [Tile]
    }
    struct Line: Decodable { let words: String }
    struct Form: Decodable {
      struct Row: Decodable { let name: String }
      let rows: [Row]
    }
    let phone: Phone
    let place: String
    let isBuilding: Bool
    let form: Form?
    let messages, log: [Line]
  }

  private struct Picture: Decodable {
    struct Part: Decodable {
      let role: String
      let text: String?
      let frame: CGRect
    }
    let key: String
    let elements: [Part]
  }

  let address: String
  private(set) var state: State?
  private var pictures: [String: Picture] = [:]
  /// Held, so that its folder stays.
  private let shop: Workshop
  private let process: ChildProcess
  private let listener: ChildProcess
  private var stream: Data = Data()

  init(in shop: Workshop, _ arguments: [String] = []) throws {
    self.shop = shop
    process = try ChildProcess("env", shop.command(["serve", "--port", "0"] + arguments))
    address = try process.firstMatch(of: /Phone: (\S+)\/\n/)
    listener = try ChildProcess(
      "curl", ["--silent", "--no-buffer", "--noproxy", "*", address + "/events"])
    try wait { $0.state?.isBuilding == false }
  }

  func words(in key: String) -> [String] {
    pictures[key]?.elements.filter { $0.role == "text" }.compactMap(\.text) ?? []
  }

  func send(_ input: String) throws {
    try #require(try request("/input", "--data-binary", input) == "200")
  }

  func tap(_ text: String) throws {
    try wait { $0.words(in: "app").contains(text) }
    let frame = try #require(pictures["app"]?.elements.first { $0.text == text }).frame
    try send(#"{"touch": {"with": {"tap": {"at": [\#(frame.midX), \#(frame.midY)]}}}}"#)
  }

  /// Returns the status.
  func request(_ path: String, _ options: String...) throws -> String {
    let run = try ChildProcess.run(
      "curl",
      [
        "--silent", "--noproxy", "*", "--path-as-is", "--output", "/dev/null", "--write-out",
        "%{http_code}", address + path,
      ] + options)
    return String(decoding: run.output, as: UTF8.self)
  }

  func wait(sourceLocation: SourceLocation = #_sourceLocation, until isSo: (Server) -> Bool) throws
  {
    let deadline = ContinuousClock.now + .seconds(90)
    var errors = Data()
    while !isSo(self) {
      try #require(
        .now < deadline && listener.isOpen, "\(state?.messages ?? [])",
        sourceLocation: sourceLocation)
      listener.read(output: &stream, errors: &errors, timeout: .seconds(1))
      guard let end = stream.lastIndex(of: 0x0A) else { continue }
      for line in stream[..<end].split(separator: 0x0A) where line.starts(with: "data: ".utf8) {
        if let picture = try? JSONDecoder().decode(Picture.self, from: line.dropFirst(6)) {
          pictures[picture.key] = picture
        } else {
          state = try JSONDecoder().decode(State.self, from: line.dropFirst(6))
        }
      }
      stream = Data(stream[end...])
    }
  }
}

extension ChildProcess {
  /// Reads what the program prints until it matches.
  func firstMatch(of pattern: Regex<(Substring, Substring)>) throws -> String {
    var (output, errors) = (Data(), Data())
    while isOpen {
      read(output: &output, errors: &errors)
      if let match = String(decoding: output, as: UTF8.self).firstMatch(of: pattern) {
        return String(match.1)
      }
    }
    throw Failure(String(decoding: errors, as: UTF8.self))
  }
}
