import Foundation
import Testing
import VitrineModel

@Suite struct TimelineTests {
  private static let hourly: String = """
    let entries = (0..<3).map { Entry(date: .now + Double($0) * 3600, text: Date().formatted(.iso8601.time(includingFractionalSeconds: false))) }
    completion(Timeline(entries: entries, policy: .atEnd))
    """

  @Test func printsEachReloadAndEntryAndDrawsThem() throws {
    let shop = try Workshop(["W.swift": widgetSource("w", timeline: Self.hourly)])
    let (output, report) = try shop.timeline("--for", "4h", "--at", "2026-03-03T22:00:00Z")
    #expect(
      output.hasPrefix(
        """
        w, systemSmall: 2 reloads (1 from the budget), 4 entries
          2026-03-03 (UTC)
            22:00:00  reload  added: 3 entries, then atEnd
            22:00:00  entry   “22:00:00”
            23:00:00  entry   “22:00:00”
          2026-03-04 (UTC)
            00:00:00  reload  atEnd: 3 entries, then atEnd
            00:00:00  entry   “00:00:00”
            01:00:00  entry   “00:00:00”

        """), "\(output)")
    #expect(report.timelines[0].entries.map(\.shots) == [[0], [1], [2], [3]])
    #expect(
      report.shots[2].at == "2026-03-04T00:00:00Z"
        && report.shots[2].image == "w/systemSmall-large-light-0002.png")
    #expect(
      try shop.picture(of: report.shots[3]).width == 488
        && shop.read("vitrine-out/index.html").contains("class=\"axis\""))
  }

  @Test func midnightFollowsTheClocksWhenTheyChange() throws {
    let timeline =
      "completion(Timeline(entries: [Entry(text: \"\")], policy: .after(Calendar.current.date(byAdding: .day, value: 1, to: Calendar.current.startOfDay(for: .now))!)))"
    let shop = try Workshop(["W.swift": widgetSource("w", timeline: timeline)])
    let (output, report) = try shop.timeline(
      "--for", "2d", "--at", "2026-03-07T12:00", "--time-zone", "America/New_York")
    #expect(
      report.timelines[0].reloads.map(\.at) == [
        "2026-03-07T17:00:00Z", "2026-03-08T05:00:00Z", "2026-03-09T04:00:00Z",
      ])
    #expect(output.contains("  2026-03-09 (UTC-04:00)\n    00:00:00  reload  after"))
  }

  @Test func liveTextMovesWithoutAReloadWhileDateStandsStill() throws {
    let view = """
      VStack {
        Text(entry.date + 5400, style: .timer); Text(entry.date + 5400, style: .offset); Text(entry.date + 5400, style: .relative)
        Text(timerInterval: entry.date...entry.date + 5400); Text(Date(), style: .time)
      }
      """
    let report = try Workshop(["W.swift": widgetSource("w", view: view)]).timeline("--for", "24h")
      .report
    #expect(report.timelines[0].reloadWords == ["09:41 added"] && report.shots.count == 24)
    #expect(
      report.shots.prefix(3).map(\.words) == [
        ["1:30:00", "-1 hour", "1 hr, 30 min", "1:30:00", "9:41\u{202F}AM"],
        ["30:00", "-30 minutes", "30 min, 0 sec", "30:00", "9:41\u{202F}AM"],
        ["30:00", "+30 minutes", "30 min, 0 sec", "0:00", "9:41\u{202F}AM"],
      ])
  }

  @Test func widgetCenterReachesOtherWidgetsAndKnowsWhatIsPlaced() throws {
    let shop = try Workshop([
      "W.swift": widgetSource(
        "a", timeline: "WidgetCenter.shared.reloadTimelines(ofKind: \"b\")\n" + Self.hourly)
        + widgetSource(
          "b",
          timeline: """
            WidgetCenter.shared.getCurrentConfigurations {
              completion(Timeline(entries: [Entry(text: try! $0.get().map(\\.kind).joined())], policy: .never))
            }
            """)
    ])
    let report = try shop.timeline("--for", "3h", "--steps", "wait 150m; reload b").report
    #expect(
      report.timelines[1].reloadWords == ["09:41 added", "11:41 reloadTimelines", "12:11 app"])
    #expect(report.shots.last?.words == ["ab"])
  }

  @Test func aGreedyWidgetRunsOutOfBudgetAndPicturesAreThinned() throws {
    let timeline = "completion(Timeline(entries: [Entry(text: \"\")], policy: .after(.now + 60)))"
    let (output, report) = try Workshop(["W.swift": widgetSource("w", timeline: timeline)])
      .timeline("--for", "25h", "--pictures", "8")
    #expect(
      output.contains(
        "09:46:00  reload  after, held by the budget since 2026-03-03 15:36:00: 1 entry, then after 09:47:00"
      ))
    #expect(
      (2...8).contains(report.shots.count)
        && report.problems.contains { $0.message.hasSuffix("raise --pictures to see more") })
  }

  @Test func tapsRunIntentsAndOpenLinks() throws {
    let intents = """
      import AppIntents
      struct Add: AppIntent {
        static let title: LocalizedStringResource = "Add"
        @Parameter(title: "Step") var step: Int
        init() {}
        init(step: Int) { self.step = step }
        func perform() async throws -> some IntentResult {
          UserDefaults.standard.set(UserDefaults.standard.integer(forKey: "n") + step, forKey: "n")
          return .result()
        }
      }
      struct Flip: SetValueIntent {
        static let title: LocalizedStringResource = "Flip"
        @Parameter(title: "On") var value: Bool
        func perform() async throws -> some IntentResult {
          UserDefaults.standard.set(value ? 100 : 0, forKey: "n")
          return .result()
        }
      }
      """
    let view = """
      VStack {
        Text(entry.text); Button("More", intent: Add(step: 2)); Toggle("Full", isOn: false, intent: Flip())
        Link("Help", destination: URL(string: "app://help")!)
      }.widgetURL(URL(string: "app://home"))
      """
    let timeline =
      "completion(Timeline(entries: [Entry(text: \"\\(UserDefaults.standard.integer(forKey: \"n\"))\")], policy: .never))"
    let shop = try Workshop([
      "I.swift": intents,
      "W.swift": widgetSource(
        "w", families: ".systemSmall, .systemLarge, .accessoryCircular", timeline: timeline,
        view: view),
    ])
    let run = try shop.vitrine(
      ["render", "--steps", "tap More; tap More; tap Help; tap 3,3"] + Workshop.once)
    #expect(
      run.output.split(separator: "\n").prefix(4).map(String.init)
        == [
          "'More' runs Add", "'More' runs Add", "'Help' opens app://help", "'3,3' opens app://home",
        ].map { "w, systemSmall: tapping \($0)" })
    #expect(try shop.report().shots.map(\.words[0]) == ["4", "4", "4"])
    #expect(try shop.report().shots[2].elements.allSatisfy { $0.link == "app://home" })

    let report = try shop.timeline("--steps", "wait 1h; tap Full").report
    #expect(
      report.timelines[1].reloadWords == ["09:41 added", "10:41 intent"]
        && report.shots[1].words[0] == "100")
    #expect(
      try shop.vitrine(
        ["timeline", "--family", "systemSmall", "--steps", "tap Less"] + Workshop.once
      ).complaints == [
        "error: w: nothing named 'Less' to tap; choose from More, Full, Help, 0"
      ])
  }

  @Test func aStackFollowsRelevanceAndDonations() throws {
    func source(_ name: String, scores: String) -> String {
      widgetSource(
        name,
        timeline:
          "completion(Timeline(entries: \(scores).enumerated().map { Entry(date: .now + Double($0) * 3600, text: \"\\($1)\") }, policy: .never))"
      )
      .replacing(
        "var text: String }",
        with:
          "var text: String; var relevance: TimelineEntryRelevance? { Float(text).map { .init(score: $0) } } }"
      )
    }
    let shop = try Workshop([
      "W.swift": source("a", scores: "[900, 500, 900]") + source("b", scores: "[1, 2, 0]")
    ])
    #expect(
      try shop.timeline("--stack", "--for", "6h", "--steps", "wait 4h; donate b").output.contains(
        """
        Smart Stack
          2026-03-03 (UTC)
            09:41:00  a is on top: relevance
            10:41:00  b is on top: relevance
            11:41:00  a is on top: relevance
            13:41:00  b is on top: donation
            14:41:00  a is on top: relevance
        """))
  }

  @Test func aBadProviderIsNamedAndTheOthersRun() throws {
    let once = "completion(Timeline(entries: [Entry(text: \"\")], policy: .never))"
    let shop = try Workshop([
      "W.swift": widgetSource(
        "flood",
        timeline:
          "completion(Timeline(entries: Array(repeating: Entry(text: \"\"), count: 100_000), policy: .never))"
      )
        + widgetSource("good", timeline: Self.hourly)
        + widgetSource(
          "jumbled",
          timeline:
            "completion(Timeline(entries: [Entry(date: .now + 60, text: \"b\"), Entry(text: \"a\")], policy: .never))"
        )
        + widgetSource(
          "traps",
          timeline: "precondition(Date().timeIntervalSince1970 < 1772535000, \"too late\")\n"
            + Self.hourly)
        + widgetSource("twice", timeline: once + "; " + once)
    ])
    let run = try shop.vitrine(["timeline", "--for", "150m"] + Workshop.once)
    #expect(run.status == 2)
    #expect(
      run.complaints.sorted() == [
        "W.swift:54: error: traps: trapped: too late (in getTimeline)",
        "error: flood: getTimeline gave 100000 entries, past the limit of 20000, so the snapshot is drawn",
        "error: flood: getTimeline gave 100000 entries, past the limit of 20000, so the widget keeps what it was showing",
        "note: jumbled: getTimeline gave its entries out of order; they are shown by date",
        "note: twice: getTimeline called its completion handler twice; the first answer counts",
      ])
    let report = try shop.report()
    #expect(report.timelines.map(\.subject) == ["flood", "good", "jumbled", "twice"])
    #expect(report.shots.filter { $0.subject == "jumbled" }.flatMap(\.words) == ["a", "b"])
  }

  @Test func tintingKeepsOnlyOpacityUnlessAnImageAsks() throws {
    let view = """
      HStack(spacing: 0) {
        Color.green; Color.green.widgetAccentable()
        Image(systemName: "square.fill").resizable().widgetAccentedRenderingMode(.fullColor).foregroundStyle(Color(red: 0, green: 0, blue: 1))
      }
      """
    let shop = try Workshop(["W.swift": widgetSource("w", view: view)])
    func colors(_ system: String) throws -> [UInt32] {
      let picture = try shop.picture(
        of: shop.render(["--appearance", "tinted", "--text-size", "large", "--ios", system]).shots[
          0])
      return [20, 110, 240, 370].map { picture[$0, 240] & 0xFF_FFFF }
    }
    #expect(try colors("26") == [0x26262A, 0xFFFFFF, 0xFFFFFF, 0x0000FF])
    #expect(try colors("18") == [0x26262A, 0xFFFFFF, 0x9CC8FF, 0x0000FF])
  }

  @Test func aPreviewDrawsEachEntryThatItLists() throws {
    let preview =
      "#Preview(\"P\", as: .systemSmall) { wWidget() } timeline: { for word in [\"a\", \"b\"] { wWidget.Entry(text: word) } }"
    let shots = try Workshop(["W.swift": widgetSource("w") + preview]).render(
      Workshop.once + ["--subject", "P"]
    ).shots
    #expect(
      shots.map { "\($0.image) \($0.words[0])" } == [
        "P/systemSmall-large-light.png a", "P/systemSmall-large-light-entry2.png b",
      ])
  }
}
