import Foundation
import Testing

@Suite struct StepTests {
  private let source: String = """
    import SwiftUI
    enum Everywhere { static var taps = 0 }
    struct Home: View {
      @AppStorage("count") var count = 0
      @State var news = "Loading"
      var body: some View {
        Button("Add") { count += 1; Everywhere.taps += 1 }
        Text("\\(count) \\(Everywhere.taps) \\(news)").task {
          try? await Task.sleep(for: .milliseconds(50))
          news = "Loaded"
        }
      }
    }
    @main struct Shop: App { var body: some Scene { WindowGroup { Home() } } }
    #Preview("Other") { Text("Other") }
    """

  @Test func everyVariantStartsAfreshAndWaitsForItsTasks() throws {
    let report = try Workshop(["A.swift": source]).render([
      "--text-size", "large", "--steps", "tap Add; tap Add",
    ])
    #expect(
      report.shots.filter { $0.subject == "Shop" }.map(\.words[1]) == ["2 2 Loaded", "2 2 Loaded"])
    #expect(
      report.problems.map { "\($0.subject ?? ""): \($0.message)" } == [
        "Other: the steps were not taken, since their first target is not here"
      ])
  }

  @Test func anAppThatLeansOnFoundationAndUIApplicationRuns() throws {
    let shop = try Workshop([
      "Inbox.swift": """
      import Foundation
      @MainActor @Observable final class Inbox {
        var news = "None"
        func listen() async {
          for await post in NotificationCenter.default.notifications(named: .init("news")) {
            news = post.userInfo?["text"] as? String ?? ""
            return
          }
        }
      }
      """,
      "Shop.swift": """
      import SwiftUI
      class Delegate: NSObject, UIApplicationDelegate {
        func application(_ app: UIApplication, didFinishLaunchingWithOptions: [UIApplication.LaunchOptionsKey: Any]?) -> Bool { true }
      }
      @main struct Shop: App {
        @UIApplicationDelegateAdaptor(Delegate.self) var delegate
        @State var inbox = Inbox()
        var body: some Scene {
          WindowGroup {
            Button(inbox.news) {
              let opens = UIApplication.shared.canOpenURL(URL(string: "tel:1")!)
              NotificationCenter.default.post(name: .init("news"), object: nil, userInfo: ["text": "Calls: \\(opens)"])
            }
            .task { await inbox.listen() }
          }
          .commands { SidebarCommands(); CommandMenu("Shop") { Button("New") {} } }
        }
      }
      """,
    ])
    let report = try shop.render(Workshop.once + ["--steps", "tap None"])
    #expect(report.shots.map(\.words) == [["Calls: false"]])
  }

  @Test func aStepThatFindsNothingIsAnError() throws {
    let run = try Workshop(["A.swift": source]).vitrine(
      ["render", "--subject", "Shop", "--steps", "tap Add; tap Pay"] + Workshop.once)
    #expect(
      run.status == 2
        && run.complaints == [
          "error: Shop: nothing named 'Pay' to tap; choose from Add, 1 1 Loaded"
        ])
  }

  @Test func aTaskThatNeverEndsIsNoted() throws {
    let shop = try Workshop([
      "A.swift":
        "import SwiftUI\n#Preview { Text(\"Hi\").task { try? await Task.sleep(for: .seconds(99)) } }"
    ])
    #expect(
      try shop.render(["--timeout", "2"]).problems.map(\.message) == [
        "a task was still running after 1 second, when the picture was taken"
      ])
  }
}
