internal import Foundation

extension Exhibit {
  /// Fails unless every picture matches its reference, in `__Snapshots__` beside the test's file.
  ///
  /// It writes references only when `VITRINE_RECORD` is 1, and then fails if it wrote any, so that
  /// recording cannot be left on unnoticed.
  ///
  /// - Parameters:
  ///   - name: Tells apart the snapshots of one test.
  ///   - tolerance: The percentage of pixels that may differ.
  public func assertSnapshot(
    named name: String? = nil, tolerance: Double = 0, function: String = #function,
    fileID: String = #fileID, filePath: StaticString = #filePath, line: UInt = #line,
    column: UInt = #column
  ) async {
    let site = TestSite(
      name: name, function: function, fileID: fileID, filePath: filePath, line: line, column: column
    )
    if let failure = await snapshotFailure(at: site, tolerance: tolerance) { site.fail(failure) }
  }

  /// Fails if `vitrine audit` finds an error, at any text size unless the conditions name some.
  ///
  /// - Parameters:
  ///   - rules: The names of rules to switch off, such as "small-target".
  ///   - failsOnWarnings: Whether a warning counts too.
  public func assertCleanAudit(
    named name: String? = nil, disabling rules: [String] = [], failsOnWarnings: Bool = false,
    function: String = #function, fileID: String = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line, column: UInt = #column
  ) async {
    let site = TestSite(
      name: name, function: function, fileID: fileID, filePath: filePath, line: line, column: column
    )
    if let failure = await auditFailure(
      at: site, disabling: rules, failsOnWarnings: failsOnWarnings)
    {
      site.fail(failure)
    }
  }

  func auditFailure(at site: TestSite, disabling rules: [String], failsOnWarnings: Bool) async
    -> String?
  {
    let out = site.output("audit")
    // The heap is shared with the tests that run alongside, so its growth says nothing of a provider.
    let run = await run(["audit"] + (rules + ["memory-limit"]).map { "--disable=\($0)" }, out: out)
    guard run.status < 2, let findings = try? Report(in: out).findings else {
      return run.transcript
    }
    guard run.status == 1 || failsOnWarnings && !findings.isEmpty else { return nil }
    return "\(run.transcript)To accept a rule's findings here, name it in 'disabling:'."
  }

  func snapshotFailure(at site: TestSite, tolerance: Double) async -> String? {
    guard Self.claim(site) else {
      return "Another snapshot is already called '\(site.folder)'; give each its own 'named:'."
    }
    let isRecording = ProcessInfo.processInfo.environment["VITRINE_RECORD"] == "1"
    let out = site.output("snapshot")
    let command = isRecording ? ["record"] : ["verify", "--tolerance=\(tolerance)"]
    let run = await run(["snapshot"] + command + ["--references=\(site.references)"], out: out)
    switch run.status {
    case 0 where isRecording && (try? Report(in: out))?.wroteReferences != false:
      return "\(run.transcript)Look at the pictures, then run the test without VITRINE_RECORD."
    case 0: return nil
    case 1: return "\(run.transcript)If that is intended, run the test with VITRINE_RECORD=1."
    default: return run.transcript
    }
  }

  /// The line that uses each folder of references.
  private static var claims: [String: UInt] = [:]

  private static func claim(_ site: TestSite) -> Bool {
    // References are shared with disks that ignore case.
    guard let line = claims.updateValue(site.line, forKey: site.references.lowercased()) else {
      return true
    }
    return line == site.line && !site.isParameterized
  }
}
