internal import Foundation
internal import VitrineModel

/// The parts of `report.json` that the library hands on.
struct Report: Decodable {
  struct Element: Decodable {
    let role: String
    let text, label, value, identifier, link: String?
    let frame: [Double]
    let fontSize: Double?
    let lines: Int?
    let truncated: Bool
  }

  struct Shot: Decodable { let elements: [Element] }

  struct Timeline: Decodable {
    struct Reload: Decodable {
      let at: Date
      let reason: String
      let charged: Bool
    }
    struct Entry: Decodable {
      let at: Date
      let shots: [Int]
    }

    let reloads: [Reload]
    let entries: [Entry]
  }

  struct Finding: Decodable {}
  struct Verdict: Decodable { let status: String }

  let shots: [Shot]
  let timelines: [Timeline]
  let findings: [Finding]
  let snapshots: [Verdict]

  var wroteReferences: Bool { snapshots.contains { ["added", "updated"].contains($0.status) } }

  init(in folder: String) throws {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    self = try decoder.decode(
      Report.self, from: Data(contentsOf: URL(filePath: folder).appending(path: "report.json")))
  }

  static func makeScratchPath() -> String {
    ScratchHome.current.appending(path: UUID().uuidString).path
  }
}
