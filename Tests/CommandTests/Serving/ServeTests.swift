import Foundation
import Testing
import VitrineModel

@Suite struct ServeTests {
  private let addWidget: String = #"{"add": {"kind": "Count", "family": "systemSmall"}}"#
  private let openApp: String = #"{"launch": {"subject": "Counter"}}"#

  private func source(label: String = "\"Shared\"") -> String {
    widgetSource(
      "Count",
      timeline:
        "completion(Timeline(entries: [Entry(text: \"\\(shared.integer(forKey: \"n\"))\")], policy: .never))",
      view:
        "VStack { Text(\(label)); Text(entry.text); Text(Date() + 600, style: .timer) }.widgetURL(URL(string: \"count://widget\"))"
    )
      + """

      let shared = UserDefaults(suiteName: "group.count")!
      struct Counter: App { var body: some Scene { WindowGroup { Home() } } }
      struct Home: View {
        @AppStorage("n", store: shared) var count = 0
        @AppStorage("own") var own = 0
        @State var host = "nowhere"
        var body: some View {
          Button("Add") { count += 1; own += 10; WidgetCenter.shared.reloadAllTimelines() }
          Button("Later") { Task { try await Task.sleep(for: .milliseconds(100)); host = "a task" } }
          Button("Trap") { fatalError("oops") }
          Text("\\(count) and \\(own), from \\(host)").onOpenURL { host = $0.host() ?? "" }
        }
      }
      """
  }

  @Test func theAppAndItsWidgetShareDataThatSurvivesAKill() throws {
    let shop = try Workshop(["Code/A.swift": source()])
    var server: Server? = try Server(in: shop, ["Code", "--data", "phone"])
    #expect(
      try shop.vitrine(["serve", "Code", "--data", "phone"]).complaints == [
        "error: another 'vitrine serve' is using 'phone'"
      ])
    try server?.send(addWidget)
    try server?.send(#"{"tap": {"widget": 1, "at": [20, 20]}}"#)
    try server?.tap("Add")
    try server?.wait {
      $0.words(in: "app").last == "1 and 10, from widget" && $0.words(in: "widget 1").contains("1")
    }
    try server?.tap("Later")
    try server?.wait { $0.words(in: "app").last == "1 and 10, from a task" }

    server = nil
    let restarted = try Server(in: shop, ["Code", "--data", "phone"])
    try restarted.send(openApp)
    try restarted.wait {
      $0.words(in: "widget 1").contains("1") && $0.words(in: "app").last == "1 and 10, from nowhere"
    }
  }

  @Test func theNextGoodSaveRecovers() throws {
    let shop = try Workshop(["A.swift": source()])
    let server = try Server(in: shop)
    try server.send(addWidget)
    try shop.write("A.swift", source(label: "missing"))
    try server.wait {
      $0.state?.messages.first?.words.contains("cannot find 'missing' in scope") == true
    }
    try shop.write("A.swift", source(label: "[String]()[0]"))
    try server.wait {
      $0.state?.messages.contains { $0.words.contains("Count: trapped: Index out of range") }
        == true
    }
    try shop.write("A.swift", source(label: "\"Mended\""))
    try server.wait { $0.words(in: "widget 1").first == "Mended" && $0.state?.isBuilding == false }

    try server.send(openApp)
    try server.tap("Trap")
    try server.wait {
      $0.state?.messages.contains { $0.words.hasPrefix("A.swift:26: Counter: trapped: oops") }
        == true
    }
    try server.send(openApp)
    try server.tap("Add")
    try server.wait { $0.words(in: "app").last == "1 and 10, from nowhere" }
  }

  @Test func theClockMovesLiveTextAndAStackTurnsByRelevance() throws {
    let later = "Entry(date: Date() + 3600, text: \"later\", relevance: .init(score: 9))"
    let keen = widgetSource(
      "Keen",
      timeline: "completion(Timeline(entries: [Entry(text: \"now\"), \(later)], policy: .never))"
    )
    .replacing(
      "var text: String }", with: "var text: String; var relevance: TimelineEntryRelevance? }")
    let server = try Server(in: Workshop(["A.swift": source(), "B.swift": keen]))
    for input in [
      #"{"runClock": {"isOn": false}}"#, #"{"add": {"kind": "Keen", "family": "systemSmall"}}"#,
      addWidget,
      #"{"stack": {"tile": 2, "on": 1}}"#, #"{"jump": {"seconds": 90}}"#,
    ] { try server.send(input) }
    try server.wait {
      $0.words(in: "widget 2").last == "8:30" && $0.state?.phone.tiles.map(\.top) == [2]
    }
    try server.send(#"{"jump": {"seconds": 3600}}"#)
    try server.wait {
      $0.words(in: "widget 1") == ["later"] && $0.state?.phone.tiles.map(\.top) == [1]
    }
  }

  @Test func theServerAnswersOnlyItsOwnPage() throws {
    let shop = try Workshop(["A.swift": source(), "large": String(repeating: " ", count: 70_000)])
    let server = try Server(in: shop)
    let refusals = [
      try server.request("/", "--header", "Host: example.com"),
      try server.request(
        "/input", "--header", "Origin: http://example.com", "--data-binary", addWidget),
      try server.request("/events", "--header", "Origin: null"),
      try server.request("/A.swift"), try server.request("/../../etc/passwd"),
      try server.request(
        "/input", "--data-binary", "@" + shop.folder.appending(path: "large").path),
      try server.request("/input", "--data-binary", "{\"add\": 1"),
      try server.request("/", "--request", "PUT"),
    ]
    #expect(refusals == ["403", "403", "403", "404", "404", "413", "400", "405"])

    let port = try #require(URL(string: server.address)?.port)
    for bytes in [
      "\\0\\377garbage\\r\\n\\r\\n", "GET /events HTTP/1.1\\r\\nHost: localhost\\r\\n\\r\\n",
      "POST /input HTTP/1.1\\r\\nHost: localhost\\r\\nContent-Length: 50\\r\\n\\r\\n{",
    ] {
      _ = try ChildProcess.run("bash", ["-c", "printf '\(bytes)' > /dev/tcp/127.0.0.1/\(port)"])
    }
    for input in [
      #"{"jump": {"seconds": 1e300}}"#, #"{"tap": {"widget": 9, "at": [1e300, 0]}}"#,
      #"{"move": {"tile": 4, "to": -1}}"#, addWidget,
    ] {
      try server.send(input)
    }
    try server.wait { $0.state?.phone.tiles.count == 1 }
  }

  @Test func aPhoneOfTheFirstVersionOpens() throws {
    let stored = """
      {"version": 1, "now": "2026-03-03T09:41:00Z", "isClockRunning": false, "lastID": 7,
       "look": {"device": "iPhone 16", "textSize": "xLarge", "usesBoldText": false,
                "appearance": "dark", "locale": "en_US", "vision": "normal"},
       "tiles": [{"id": 7, "family": "systemSmall", "top": 7,
                  "widgets": [{"id": 7, "kind": "Count", "settings": {}}]}]}
      """
    let shop = try Workshop(["A.swift": source(), "phone/phone.json": stored])
    try Server(in: shop, ["A.swift", "--data", "phone"]).wait {
      $0.words(in: "widget 7") == ["Shared", "0", "10:00"]
    }
  }

  @Test func aPhoneThatCannotBeReadIsLeftAlone() throws {
    let shop = try Workshop(["A.swift": source(), "phone/phone.json": "{\"version\": 2}"])
    #expect(
      try shop.vitrine(["serve", "A.swift", "--data", "phone"]).complaints
        == ["error: cannot read 'phone/phone.json': it is not a phone of this version of Vitrine"])
    #expect(try shop.read("phone/phone.json") == "{\"version\": 2}")
  }
}
