import SwiftUI
import Testing
import VitrineTesting

@testable import Steps

@MainActor @Suite struct StepsTests {
  @Test func widget() async {
    await Exhibit(StepsWidget()).assertSnapshot()
  }

  @Test func audit() async {
    await Exhibit(StepsView(steps: 8214)).assertCleanAudit()
  }

  @Test func german() async throws {
    let conditions = Conditions(locale: Locale(identifier: "de_DE"))
    let elements = try await Exhibit(StepsView(steps: 8214), in: conditions).elements()
    #expect(elements.texts == ["8.214 steps"])
  }

  @Test func reloadsHourly() async throws {
    let history = try await Exhibit(StepsWidget()).history(over: .seconds(24 * 3600))
    #expect(history.reloads.count == 24)
    #expect(history.entries[0].date == Date(timeIntervalSince1970: 1_772_530_860))
  }
}
