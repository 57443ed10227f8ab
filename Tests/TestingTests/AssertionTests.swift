import SwiftUI
import Testing

@testable import VitrineTesting

@Suite struct AssertionTests {
  @Test func aFailurePointsAtTheTestsLine() {
    withKnownIssue {
      TestSite.bill(line: 7).fail("It differs.")
    } matching: {
      $0.sourceLocation?.line == 7 && $0.comments == ["It differs."]
    }
  }

  @Test func anAuditNamesTheFaultAndItsFix() async {
    await #expect(processExitsWith: .success) {
      try await inScratchFolder {
        func expect(
          _ view: Bill, disabling rules: [String] = [],
          failsOnWarnings: Bool = false, _ expected: String?
        ) async {
          let conditions = Conditions(textSizes: [.large, .accessibility3], colorSchemes: [.light])
          let failure = await Exhibit(view, layout: .fixed(width: 320, height: 60), in: conditions)
            .auditFailure(at: .bill(line: 7), disabling: rules, failsOnWarnings: failsOnWarnings)?
            .replacing(/, in [0-9.]+ s/, with: "")
          #expect(failure == expected, "\(failure ?? "no failure")")
        }
        await expect(Bill(width: nil), failsOnWarnings: true, nil)
        await expect(
          Bill(),
          """
          error: view: “Total due today” is cut to “Total d…”, from accessibility3 on. \
          Let it wrap, or give it room by stacking or dropping its neighbours at large sizes. [text-truncated]
          Larger Text (200%)  fail: view
          1 error and 0 warnings in 2 pictures of 1 subject.
          Gallery: vitrine-out/tests/AppTests/BillTests/bill-due/audit/index.html
          To accept a rule's findings here, name it in 'disabling:'.
          """)
        await expect(Bill(), disabling: ["text-truncated"], nil)
        await expect(
          Bill(), disabling: ["text-truncate"],
          "error: no rule 'text-truncate'; did you mean 'text-truncated'?\n")
      }
    }
  }

  @Test func aSnapshotIsRecordedOnRequestAndThenGuardsTheView() async {
    await #expect(processExitsWith: .success) {
      try await inScratchFolder {
        func expect(width: CGFloat, line: UInt = 7, _ expected: String?) async {
          let conditions = Conditions(textSizes: [.large], colorSchemes: [.light])
          let failure = await Exhibit(
            Bill(width: width), layout: .fixed(width: 160, height: 40), in: conditions
          )
          .snapshotFailure(at: .bill(line: line), tolerance: 0)?.replacing(
            /, [0-9.]+% of pixels/, with: "")
          #expect(failure == expected, "\(failure ?? "no failure")")
        }
        let references = "__Snapshots__/BillTests/bill-due"
        let gallery = "Gallery: vitrine-out/tests/AppTests/BillTests/bill-due/snapshot/index.html"
        let advice = "If that is intended, run the test with VITRINE_RECORD=1."
        await expect(
          width: 140,
          "missing  view/large-light.png\nCompared with \(references): 1 missing.\n\(gallery)\n\(advice)"
        )
        setenv("VITRINE_RECORD", "1", 1)
        await expect(
          width: 140,
          "Recorded in \(references): 1 added.\n\(gallery)\nLook at the pictures, then run the test without VITRINE_RECORD."
        )
        await expect(width: 140, nil)
        unsetenv("VITRINE_RECORD")
        await expect(width: 140, nil)
        await expect(
          width: 80,
          """
          changed  view/large-light.png
                     “Total due today” is now cut off
          Compared with \(references): 1 changed.
          \(gallery)
          \(advice)
          """)
        await expect(
          width: 140, line: 8,
          "Another snapshot is already called 'BillTests/bill-due'; give each its own 'named:'.")
      }
    }
  }
}

extension TestSite {
  fileprivate static func bill(line: UInt) -> TestSite {
    TestSite(
      name: "due", function: "bill()", fileID: "AppTests/BillTests.swift",
      filePath: "BillTests.swift", line: line, column: 1)
  }
}

private func inScratchFolder(_ body: () async -> Void) async throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: "vitrine-testing-\(getpid())")
    .path
  try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(atPath: folder) }
  try #require(FileManager.default.changeCurrentDirectoryPath(folder))
  await body()
}
