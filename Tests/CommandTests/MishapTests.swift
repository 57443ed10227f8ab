import Foundation
import Testing
import VitrineModel

/// Runs that are killed, crowded or given awkward text.
@Suite struct MishapTests {
  /// The identifiers and names of the processes that work in a folder.
  private func processes(under folder: URL) -> [(id: Int32, name: String)] {
    let files = FileManager.default
    return ((try? files.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { id in
      guard let number = Int32(id),
        (try? files.destinationOfSymbolicLink(atPath: "/proc/\(id)/cwd"))?.hasPrefix(folder.path)
          == true
      else { return nil }
      let program = try? files.destinationOfSymbolicLink(atPath: "/proc/\(id)/exe")
      return (number, URL(filePath: program ?? "/").lastPathComponent)
    }
  }

  private func wait(upTo seconds: Int, until isDone: () -> Bool) async throws -> Bool {
    let end = ContinuousClock.now + .seconds(seconds)
    while !isDone() {
      guard .now < end else { return false }
      try await Task.sleep(for: .milliseconds(20))
    }
    return true
  }

  @Test(arguments: [
    (SIGINT, "vitrine-worker"), (SIGKILL, "vitrine-worker"), (SIGKILL, "swift-frontend"),
  ])
  func nothingOutlivesTheCommand(signal: Int32, program: String) async throws {
    let slowToCompile = (0..<3000).map { "let a\($0) = 1 + 2.0 * -3 / 4 + 5 - 6 * 7 + 8\n" }
      .joined()
    let shop = try Workshop([
      "A.swift":
        "import SwiftUI\nfunc spin() -> String { while true {} }\n#Preview { Text(spin()) }",
      "B.swift": program == "swift-frontend" ? slowToCompile : "",
    ])
    // The worker's folder is in the cache. Sharing compiled modules keeps the test quick.
    let cache = shop.folder.appending(path: ".cache")
    let modules = Workshop.cache.appending(path: "modules")
    for folder in [cache, modules] {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }
    try FileManager.default.createSymbolicLink(
      at: cache.appending(path: "modules"), withDestinationURL: modules)
    let command = try ChildProcess(
      "env", shop.command(["render", "--timeout", "600"], cache: cache))
    try #require(
      await wait(upTo: 60) { processes(under: shop.folder).contains { $0.name == program } })
    command.send(signal: signal)
    #expect(command.wait() == .killed(signal: signal))
    #expect(try await wait(upTo: 5) { processes(under: shop.folder).isEmpty })
  }

  @Test func twoRunsAtOnceBothFinish() throws {
    let shop = try Workshop(["A.swift": "import SwiftUI\n#Preview { Text(\"Hi\") }"])
    let other = try ChildProcess("env", shop.command(["render"] + Workshop.once))
    let report = try shop.render()
    #expect(other.wait().isSuccess && report.shots.map(\.words) == [["Hi"]])
    #expect(try shop.picture(of: report.shots[0]).width == 1179)
  }

  @Test func aViewInsideItselfIsNamed() throws {
    let shop = try Workshop([
      "A.swift": """
      import SwiftUI
      struct Mirror: View { var body: some View { VStack { Mirror() } } }
      #Preview("mirror") { Mirror() }
      struct Card<Content: View>: View { let content: Content; var body: some View { content } }
      struct Hall: View { var body: some View { GeometryReader { _ in Card(content: Room()) } } }
      struct Room: View { var body: some View { Text("door").overlay { Hall().padding() } } }
      #Preview("maze") { Room() }
      #Preview("after") { Text("fine") }
      """
    ])
    let run = try shop.vitrine(["render"] + Workshop.once)
    #expect(
      run.complaints == [
        "A.swift:2: error: mirror: trapped: Mirror contains itself, probably without end (large, light)",
        "error: maze: trapped: Hall contains itself, probably without end (large, light)",
      ])
    #expect(try shop.report().shots.map(\.subject) == ["after"])
  }

  @Test func aTrapQueuedAtLaunchDoesNotEndTheRun() throws {
    let shop = try Workshop([
      "A.swift": """
      import SwiftUI
      struct Early: PreviewProvider {
        static var previews: some View {
          DispatchQueue.main.async { fatalError("no location") }
          return Text("early")
        }
      }
      """
    ])
    #expect(try shop.render().shots.map(\.words) == [["early"]])
  }

  @Test func theAppsTextStaysText() throws {
    let shop = try Workshop([
      "A.swift": #"""
      import SwiftUI
      #Preview("../<b>\n::error::\u{1B}[31m") { Text("<script>"); Image(systemName: "a\n::error::b") }
      """#
    ])
    let run = try shop.vitrine(["render"] + Workshop.once)
    #expect(
      run.complaints == [
        "note: ../<b> ::error::\u{FFFD}[31m: no stand-in for the symbol 'a ::error::b'"
      ])
    #expect(try shop.report().shots.map(\.image) == ["b-error-31m/large-light.png"])
    #expect(try !shop.read("vitrine-out/index.html").contains("../<b>"))
  }
}
