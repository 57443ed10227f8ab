import Foundation
import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct ProjectSearchTests {
  private let app: ProjectFixture = ProjectFixture()

  init() throws { try app.write(["A.swift": ""]) }

  @Test func theWidgetForIOSIsFound() throws {
    app.target("App", type: "application", sources: ["A.swift"])
    try app.widget("Watch", sources: ["A.swift"], settings: "SDKROOT = watchos;")
    try app.widget("Phone", sources: ["A.swift"])
    try app.save()
    #expect(try app.open().modules.map(\.name) == ["Phone"])
    #expect(try app.open(target: "App").modules.map(\.name) == ["App"])
    #expect(app.failure(target: "Phoen") == "no target 'Phoen'; did you mean 'Phone'?")
    #expect(app.failure(target: "Watch") == "the target 'Watch' is not built for iOS")
  }

  @Test func severalWidgetsAreListed() throws {
    for name in ["One", "Two"] { try app.widget(name, sources: ["A.swift"]) }
    try app.save()
    #expect(
      app.failure() == "App.xcodeproj has 2 widget targets; choose one with --target: One, Two")
  }

  @Test func severalProjectsAreListedUnlessAWorkspaceJoinsThem() throws {
    try app.widget(sources: ["A.swift"])
    try app.save()
    try app.save(as: "B & C.xcodeproj")
    #expect(
      app.failure() == "found 2 projects; name one of them: 'App.xcodeproj', 'B & C.xcodeproj'")
    #expect(app.failure(target: "Widget") == "opened")
    try app.write([
      "All.xcworkspace/contents.xcworkspacedata": """
      <Workspace><Group location = "container:"><FileRef location = "group:App.xcodeproj"/></Group>
      <FileRef location = "group:B &amp; C.xcodeproj"></FileRef>
      <FileRef location = "group:Pods/Pods.xcodeproj"></FileRef></Workspace>
      """
    ])
    #expect(try app.open().notes == [])
  }

  @Test(arguments: [
    ("", false, true), ("var body: some WidgetConfiguration", false, false),
    ("var body: some WidgetConfiguration", true, true),
  ])
  func aProjectBelowAPackageIsNamedIfItIsChosen(source: String, usesPackage: Bool, isChosen: Bool)
    throws
  {
    try app.write([
      "Package.swift":
        "import PackageDescription\nlet package = Package(targets: [.target(name: \"Kit\")])",
      "Sources/Kit/Kit.swift": source, "Examples/Demo/B.swift": "",
    ])
    if usesPackage { app.add("XCLocalSwiftPackageReference", "relativePath = \"../..\";") }
    try app.widget(
      "Examples/Demo/Widget", sources: ["B.swift"], settings: "INFOPLIST_FILE = Widget/Info.plist;")
    try app.save(as: "Examples/Demo/App.xcodeproj")
    let project = try app.open()
    #expect(project.sources.map(\.fileName) == [isChosen ? "B.swift" : "Kit.swift"])
    let note = "opened 'Examples/Demo/App.xcodeproj'; for the package itself, name 'Package.swift'"
    #expect(
      project.notes.map { $0.message.replacing(app.folder + "/", with: "") }
        == (isChosen ? [note] : []))
    #expect(try app.open("Package.swift").sources.map(\.fileName) == ["Kit.swift"])
    #expect(try app.open(target: "Kit").sources.map(\.fileName) == ["Kit.swift"])
  }

  @Test(arguments: [
    ("project.yml", "targets:", "xcodegen generate"),
    ("Project.swift", "import ProjectDescription", "tuist generate"),
  ])
  func generatorsAreNamed(file: String, text: String, command: String) throws {
    try app.write([file: text])
    #expect(app.failure().contains("run '\(command)'"))
    #expect(app.failure("A.swift") == "opened")
  }

  @Test func aDamagedProjectSaysWhy() throws {
    try app.widget(sources: ["A.swift"])
    let text = try app.save()
    let file = "App.xcodeproj/project.pbxproj"
    for length in stride(from: 0, to: text.count - 2, by: 7) {
      try app.write([file: String(text.prefix(length))])
      #expect(app.failure().hasPrefix("cannot read '\(file)': it is cut short"))
    }
    try app.write([file: text.replacing("objects = {\n", with: "objects = {\n<<<<<<< HEAD\n")])
    #expect(app.failure() == "cannot read '\(file)': it has unresolved merge markers at line 4")
  }

  @Test func anAbsentFileCostsOnlyItself() throws {
    let script = app.add(
      "PBXShellScriptBuildPhase", "shellScript = \"touch '\(app.folder)/Keys.swift'\";")
    try app.widget(sources: ["A.swift", "Keys.swift"], phases: [script])
    try app.save()
    let project = try app.open()
    #expect(project.sources.count == 1 && project.modules[0].gaps == ["Keys.swift (absent)"])
    #expect(project.notes.map(\.severity) == [.error])
    #expect(project.notes.first?.message.contains("a build script may write it") == true)
    #expect(Disk.find(app.folder.joining("Keys.swift")) == nil)
  }
}
