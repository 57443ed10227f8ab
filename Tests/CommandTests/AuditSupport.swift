import Foundation
import Testing

/// The audit's part of `report.json`.
struct AuditFile: Decodable {
  struct Finding: Decodable {
    let rule, severity, subject, message: String
    let source, textSize, by: String?
    let shots: [Int]
  }

  struct Verdict: Decodable { let subject, largerText: String }

  let findings, accepted: [Finding]
  let verdicts: [Verdict]

  func rules(of subject: String) -> Set<String> {
    Set(findings.filter { $0.subject == subject }.map(\.rule))
  }
  func verdict(of subject: String) -> String? {
    verdicts.first { $0.subject == subject }?.largerText
  }
}

extension Workshop {
  func audit(_ arguments: [String] = []) throws -> (run: Run, report: AuditFile) {
    let run = try vitrine(["audit"] + arguments)
    try #require(
      FileManager.default.fileExists(
        atPath: folder.appending(path: "vitrine-out/report.json").path), "\(run.errors)")
    return (
      run,
      try JSONDecoder().decode(AuditFile.self, from: Data(read("vitrine-out/report.json").utf8))
    )
  }
}
