import Foundation
import Testing
import VitrineModel

/// Runs the `vitrine` commands that the manual shows, a page at a time, in a project that has the
/// names that they use.
@Suite struct ManualTests {
  private static let pages: [String] =
    ["README.md"]
    + Workshop.repository.appending(path: "docs").entries.filter { $0.hasSuffix(".md") }.map {
      "docs/\($0)"
    }

  @Test(arguments: pages.filter { (try? commands(in: $0).isEmpty) != true })
  func everyCommandWorks(page: String) throws {
    let shop = try Self.project()
    for command in try Self.commands(in: page) {
      let run = try shop.shell(
        command.replacing("Examples/", with: Workshop.repository.path + "/Examples/"))
      // An audit may find something.
      #expect(
        run.status == 0 || run.status == 1 && command.hasPrefix("vitrine audit"),
        "\(command)\n\(run.errors)")
    }
  }

  @Test func theSampleOptionsWork() throws {
    let shop = try Self.project()
    let json = try #require(
      try Self.blocks(in: "docs/getting-started.md").first { $0.language == "json" })
    try shop.write("vitrine.json", json.text)
    #expect(
      try shop.vitrine(["snapshot", "record"]).output.hasPrefix(
        "Recorded in vitrine-snapshots: 16 added."))
  }

  private static func blocks(in page: String) throws -> [(language: String, text: String)] {
    try String(contentsOf: Workshop.repository.appending(path: page), encoding: .utf8)
      .matches(of: /(?ms)^```(\w*)\n(.*?)^```/).map { (String($0.1), String($0.2)) }
  }

  /// Those in shell blocks, and those after a prompt. A server would never end.
  private static func commands(in page: String) throws -> [String] {
    try blocks(in: page).flatMap { language, text in
      text.replacing("\\\n", with: "").split(separator: "\n")
        .filter { language == "sh" || $0.hasPrefix("$ ") }.map { String($0.trimmingPrefix("$ ")) }
    }.filter { $0.hasPrefix("vitrine ") && !$0.hasPrefix("vitrine serve") }
  }

  private static func project() throws -> Workshop {
    let widget = Workshop.repository.appending(path: "Tests/Fixtures/AppIntentWidget/Trips.swift")
    let shop = try Workshop([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(
        name: "MyApp",
        targets: [.target(name: "MyApp", path: "MyApp"), .target(name: "MyWidget", path: "MyWidget")])
      """,
      "MyApp/Card.swift": cardSource("Card"),
      "MyWidget/Trips.swift": try String(contentsOf: widget, encoding: .utf8),
      "Vitrine/ZXingObjC.swift": "", "Fakes/Images.swift": "", "Fakes/BarcodeWriter.swift": "",
    ])
    try shop.commitAll()
    try shop.git("update-ref", "refs/remotes/origin/main", "HEAD")
    let shot = try shop.render().shots[0]
    try shop.write(
      "Screenshot.png", Data(contentsOf: shop.folder.appending(path: "vitrine-out/\(shot.image)")))
    return shop
  }
}

extension URL {
  fileprivate var entries: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
  }
}
