import SwiftUI
import Synchronization
import Testing
import VitrineTesting

/// Each test has a process of its own, since the other suites use the frameworks without taking turns.
@Suite struct ExhibitTests {
  @Test func elementsFollowTheConditions() async {
    await #expect(processExitsWith: .success) {
      let plain = try await Exhibit(Bill()).elements()
      #expect(plain.texts == ["Total due today"] && plain["total"]?.isTruncated == false)
      let large = try await Exhibit(Bill(), in: Conditions(textSizes: [.accessibility3])).elements()
      #expect(large["total"]?.isTruncated == true && large["total"]?.fontSize == 40)
    }
  }

  @Test func theClockTheLocaleAndTheZoneApplyToTheCallAlone() async {
    await #expect(processExitsWith: .success) {
      let before = (Locale.current, TimeZone.current, Calendar.current, Locale.preferredLanguages)
      @Sendable func words() -> String {
        let formatter = DateFormatter()
        (formatter.dateStyle, formatter.timeStyle) = (.long, .short)
        let elsewhere = Mutex(Date.distantPast)
        let done = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
          elsewhere.withLock { $0 = Date() }
          done.signal()
        }
        done.wait()
        return [
          Date().formatted(date: .long, time: .shortened), formatter.string(from: Date()),
          1234.5.formatted(),
          "\(elsewhere.withLock { $0 } > Date())",
        ].joined(separator: "; ")
      }
      let conditions = Conditions(
        locale: Locale(identifier: "de_DE"), timeZone: TimeZone(identifier: "Asia/Tokyo"),
        date: Date(timeIntervalSince1970: 1_000_000_000))
      let texts = try await Exhibit(Text(words()), in: conditions).elements().texts
      #expect(
        texts == [
          "9. September 2001 um 10:46; 9. September 2001 um 10:46; 1.234,5; true"
        ], "\(texts)")
      #expect(
        before == (Locale.current, TimeZone.current, Calendar.current, Locale.preferredLanguages))
      #expect(abs(Date().timeIntervalSince1970 - Double(time(nil))) < 5)
    }
  }

  @Test func aProviderRunsThroughSimulatedTimeWhileOthersWait() async {
    await #expect(processExitsWith: .success) {
      let widget = await Exhibit(HoursWidget(), in: Conditions(families: [.systemSmall]))
      async let other = Exhibit(Bill()).elements()
      let history = try await widget.history(over: .seconds(4 * 3600))
      #expect(history.reloads.map(\.reason) == ["added", "atEnd"])
      #expect(history.entries.flatMap(\.elements.texts) == ["9", "10", "11", "12"])
      let texts = try await other.texts
      #expect(texts == ["Total due today"])
    }
  }

  @Test func aQueryThatCannotBeAnsweredSaysWhy() async {
    await #expect(processExitsWith: .success) {
      let two = await #expect(throws: Exhibit.Failure.self) {
        try await Exhibit(HoursWidget()).elements()
      }
      #expect(
        two?.description
          == "the conditions give 2 pictures; name one family, text size and colour scheme")
      let typo = await #expect(throws: Exhibit.Failure.self) {
        try await Exhibit(Bill(), in: Conditions(device: "iphone-61")).elements()
      }
      #expect(typo?.description == "no device 'iphone-61'; did you mean 'iPhone 16'?")
    }
  }
}
