import Foundation
import VitrineAudit
import VitrineModel

extension AuditResult {
  /// As a compiler would print them.
  var lines: [String] {
    causes.map { cause in
      let place = cause[0].source.map { "\(Terminal.shortened($0.path)):\($0.line): " } ?? ""
      return "\(place)\(cause[0].severity.rawValue): \(cause.words) [\(cause[0].rule.rawValue)]"
    }
  }

  /// Workflow commands, which GitHub shows on the lines of a pull request.
  func annotations(problems: [Problem]) -> [String] {
    func escaped(_ text: String, also reserved: String = "") -> String {
      text.unicodeScalars.map {
        ("%\n\r" + reserved).unicodeScalars.contains($0)
          ? String(format: "%%%02X", $0.value) : String($0)
      }.joined()
    }
    func command(_ level: String, _ title: String, _ source: SourceLine?, _ message: String)
      -> String
    {
      let place =
        source.map { "file=\(escaped(Terminal.shortened($0.path), also: ":,")),line=\($0.line)," }
        ?? ""
      return "::\(level) \(place)title=\(title)::\(escaped(message))"
    }
    return causes.map {
      command($0[0].severity.rawValue, $0[0].rule.rawValue, $0[0].source, $0.words)
    }
      + problems.filter { $0.severity == .error }.map {
        command("error", "not audited", $0.source, $0.words)
      }
  }

  /// A test case for each subject. It fails on errors, and is in error if it could not be drawn.
  func junit(problems: [Problem]) -> String {
    let general = problems.filter { $0.severity == .error && $0.subject == nil }
    let all =
      standings
      + (general.isEmpty
        ? [] : [Standing(subject: "project", largerText: .unknown, problems: general)])
    let own = Dictionary(grouping: findings, by: \.subject)
    let cases = all.map { standing -> Markup in
      func report(_ severity: Sighting.Severity) -> [String] {
        own[standing.subject, default: []].filter { $0.severity == severity }.map {
          "\($0.source.map { "\($0): " } ?? "")\(severity.rawValue): \([$0].words) [\($0.rule.rawValue)]"
        }
      }
      let errors = report(.error)
      let parts: [Markup] =
        standing.problems.prefix(1).map { "<error message=\"\($0.words)\"/>" }
        + errors.prefix(1).map {
          "<failure message=\"\($0)\">\(errors.joined(separator: "\n"))</failure>"
        }
        + [
          "<system-out>\((["Larger Text: \(standing.largerText.rawValue)"] + report(.warning)).joined(separator: "\n"))</system-out>"
        ]
      return
        "<testcase classname=\"vitrine.audit\" name=\"\(standing.subject)\">\n\(each: parts)\n</testcase>"
    }
    let failures = all.count { own[$0.subject, default: []].contains { $0.severity == .error } }
    let document: Markup = """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites>
      <testsuite name="vitrine audit" tests="\(all.count)" failures="\(failures)" errors="\(all.count { !$0.problems.isEmpty })">
      \(each: cases)
      </testsuite>
      </testsuites>
      """
    return document.html
  }

  /// SARIF 2.1.0. What a comment or a baseline accepts is left out.
  func sarif(problems: [Problem]) throws -> String {
    func locations(_ source: SourceLine?) -> [[String: Any]] {
      guard let source else { return [] }
      let address =
        Terminal.shortened(source.path).addingPercentEncoding(
          withAllowedCharacters: .urlPathAllowed.subtracting([":"])) ?? ""
      let artifact = ["uri": address.hasPrefix("/") ? "file://" + address : address]
      return [
        ["physicalLocation": ["artifactLocation": artifact, "region": ["startLine": source.line]]]
      ]
    }
    // In a SARIF message, square brackets make a link.
    func message(_ text: String) -> [String: String] {
      ["text": text.replacing(/[\[\]]/) { "\\" + $0.0 }]
    }
    let errors = problems.filter { $0.severity == .error }
    let rules = Rule.allCases.map {
      ["id": $0.rawValue, "shortDescription": ["text": $0.summary], "help": ["text": $0.fix]]
        as [String: Any]
    }
    let run: [String: Any] = [
      "tool": [
        "driver": ["name": "Vitrine", "version": Tool.version, "rules": rules] as [String: Any]
      ],
      "invocations": [
        [
          "executionSuccessful": errors.isEmpty,
          "toolExecutionNotifications": errors.map {
            ["level": "error", "message": message($0.words), "locations": locations($0.source)]
              as [String: Any]
          },
        ] as [String: Any]
      ],
      "results": causes.map {
        [
          "ruleId": $0[0].rule.rawValue, "level": $0[0].severity.rawValue,
          "message": message($0.words), "locations": locations($0[0].source),
        ] as [String: Any]
      },
    ]
    let data = try JSONSerialization.data(
      withJSONObject: ["version": "2.1.0", "runs": [run]] as [String: Any],
      options: [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes])
    return String(decoding: data, as: UTF8.self)
  }
}
