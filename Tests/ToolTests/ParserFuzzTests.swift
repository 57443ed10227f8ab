import Foundation
import SwiftParser
import TestSupport
import Testing
import VitrineModel

@testable import VitrineTool

/// Damaged input is read or refused with a `Failure`; it never traps or stalls.
@Suite struct ParserFuzzTests {
  private let app: ProjectFixture = ProjectFixture()

  private func expectReadOrRefused(_ sample: String, count: UInt64, read: (String) throws -> Void)
    throws
  {
    try read(sample)
    for text in Mutations.of(sample, count: count) {
      do { try read(text) } catch { #expect(error is Failure, "\(text)") }
    }
  }

  @Test(arguments: ["App.xcodeproj/project.pbxproj", "Base.xcconfig", "Art/Package.swift"])
  func projectFiles(name: String) throws {
    let files = [
      "A.swift": "import Art\n", "Art/Sources/Art/Art.swift": "", "More.xcconfig": "TEAM = a",
      "Base.xcconfig": """
      #include? "More.xcconfig"
      TEAM[sdk=iphoneos*] = $(inherited) ${NAME_$(CONFIGURATION):lower} // who
      NAME_Debug = $(TEAM:default=x)
      OTHER_SWIFT_FLAGS = -D "A B" -Xfrontend -enable-upcoming-feature $(TEAM)
      """,
      "Art/Package.swift": """
      // swift-tools-version: 6.0
      let base = "A" + "rt"
      func library(_ name: String, path: String = "Sources/\\(base)") -> Target {
        .target(name: name, path: path, resources: [.copy("a")], swiftSettings: [.define("B")])
      }
      let package = Package(name: base, targets: [library(base)] + [])
      """,
    ]
    try app.write(files)
    app.add("XCLocalSwiftPackageReference", "relativePath = Art;")
    try app.widget(sources: ["A.swift"], config: "Base.xcconfig")
    let project = try app.save()
    try expectReadOrRefused(files[name] ?? project, count: 60) {
      try app.write([name: $0])
      _ = try app.open()
    }
  }

  @Test func intentDefinitions() throws {
    let path = #filePath.joining("../../Fixtures/SiriIntentWidget/Shelf.intentdefinition")
    try expectReadOrRefused(Disk.text(of: path), count: 100) {
      let source = try IntentDefinition(Data($0.utf8)).swiftSource
      #expect(!Parser.parse(source: source).hasError, "\($0)")
    }
  }

  @Test func commandLines() throws {
    let line =
      "timeline|--for|1h30m|--steps|tap Go; wait 90m; set a=b; reload|--at|2026-03-03T09:41|--jobs|2|--timeout=1.5|--pictures|3|--app-group|a=/"
    try expectReadOrRefused(line, count: 200) {
      let invocation = try Invocation(arguments: $0.split(separator: "|").map(String.init))
      if case .run(_, let options) = invocation { _ = try options.worlds() }
    }
  }

  @Test func stagingKeepsEveryLine() throws {
    let source = """
      @_exported import struct SwiftUI.Text
      #if os(iOS) && canImport(Kit, _version: 1.2) || swift(>=5.9)
      @main struct A { @objc static var previews: some View {
        if #available(iOS 17, *) { return SwiftUICore.Text("") } else { return B() }
      } }
      #elseif DEBUG
      #Preview { A() }
      #endif
      """
    try expectReadOrRefused(source, count: 200) { text in
      let staged = try StagedSource(
        Data(text.utf8), path: "/A.swift", phone: PhoneConditions(system: .iOS26))
      #expect(staged.code.utf8.count { $0 == 0x0A } == text.utf8.count { $0 == 0x0A }, "\(text)")
    }
  }

  @Test(arguments: ["[", "[(a, ", "[[a: "])
  func bracketsThatWouldStallTheParserAreRefused(opening: String) throws {
    let source = "import PackageDescription\n// [\nlet a = " + String(repeating: opening, count: 40)
    let cause = "its square brackets are nested more than 12 deep at line 3"
    #expect(throws: Failure("cannot read '/A.swift': \(cause)")) {
      try StagedSource(Data(source.utf8), path: "/A.swift", phone: PhoneConditions(system: .iOS26))
    }
    try app.write(["Package.swift": source])
    #expect(app.failure() == "cannot read 'Package.swift': \(cause)")
    #expect(
      GeneratedSources.declaredNames(in: "extension Color { static let b = 1 }\n" + source) == [])
  }

  @Test func bracketsThatCostNothingAreNotCounted() throws {
    func nested(_ opening: String, _ count: Int) -> String {
      String(repeating: opening, count: count) + "1" + String(repeating: "]", count: count)
    }
    let many = String(repeating: "[", count: 40)
    let values = [
      nested("[", 12), nested("[a: ", 40), nested("[0, ", 40), "\"\\(a[0])\(many)\"", "#/\(many)/#",
      "1 // \(many)", "1 /* \(many) */",
    ]
    let source = values.map { "let a = \($0)\n" }.joined()
    let staged = try StagedSource(
      Data(source.utf8), path: "/A.swift", phone: PhoneConditions(system: .iOS26))
    #expect(staged.code == source)
  }

  @Test func compilerOutput() {
    let output = "/A.swift:3:7: error: cannot find 'x' in scope\n  x\n/s.swift:2:1: note: here\n"
    for text in Mutations.of(output, count: 200) {
      let errors = CompileError.all(
        in: text, sources: ["/A.swift"], originals: ["/s.swift": "/A.swift"])
      #expect(errors.allSatisfy { !$0.lines.isEmpty }, "\(text)")
    }
  }

  @Test func settingsThatMultiplyAreCutShort() {
    var settings = BuildSettings(configuration: "Debug", defaults: ["A40": "x"])
    for level in 0..<40 { settings.add(["A\(level)": "$(A\(level + 1))$(A\(level + 1))"]) }
    #expect(settings["A36"].count == 16 && settings["A0"].count < 100_000)
  }
}
