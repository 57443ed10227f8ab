import Foundation
import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct ProjectTests {
  private let app: ProjectFixture = ProjectFixture()

  @Test func groupsAreFollowedAsOnAMac() throws {
    try app.write([
      "shared/Cre\u{300}me.swift": "", "Mac.swift": "", "shared/de.lproj/A.strings": "",
      "F.ttf": "",
      "Old.m": "", "sum.c": "", "Bridge.h": "", "Art.xcassets/Contents.json": "{}",
    ])
    let source = app.file("Cr\u{E8}me.swift", tree: "<group>")
    let strings = app.add(
      "PBXVariantGroup", "children = (\(app.file("de.lproj/A.strings", tree: "<group>")));")
    app.children = [app.add("PBXGroup", "path = Shared; children = (\(source), \(strings));")]
    try app.widget(
      sources: ["Old.m", "sum.c"],
      phases: [
        app.phase("Sources", [source]),
        app.phase("Sources", [app.file("Mac.swift")], each: "platformFilters = (macos);"),
        app.phase("Resources", [strings, app.file("F.ttf"), app.file("Art.xcassets")]),
      ], settings: "SWIFT_OBJC_BRIDGING_HEADER = Bridge.h;")
    let text = try app.save()
    try app.write(["App.xcodeproj/project.pbxproj": "\u{FEFF}" + text.replacing("\n", with: "\r\n")]
    )
    let project = try app.open()
    #expect(project.notes == [])
    #expect(project.sources.map(FileManager.default.fileExists(atPath:)) == [true])
    #expect(project.modules[0].gaps == ["Old.m (Objective-C)"])
    #expect(project.modules[0].cSources.map(\.fileName) == ["sum.c"])
    #expect(project.modules[0].bridgingHeader?.fileName == "Bridge.h")
    #expect(project.resources.main.files.map(\.fileName) == ["A.strings", "F.ttf"])
    #expect(project.resources.main.assetCatalogs.count == 1 && project.resources.fonts.count == 1)
    #expect(project.resources.main.developmentLanguage == "de")
  }

  @Test func exceptionsTakeFilesOutAndPutThemIn() throws {
    try app.write([
      "Widget/A.swift": "", "Widget/Out.swift": "", "App/In.swift": "", "App/App.swift": "",
      "App/fr.lproj/Words.strings": "",
    ])
    for (folder, files) in [
      ("Widget", "Out.swift"), ("App", "In.swift, \"/Localized: Words.strings\""),
    ] {
      let set = app.add(
        "PBXFileSystemSynchronizedBuildFileExceptionSet",
        "target = Widget; membershipExceptions = (\(files));")
      app.children.append(
        app.add("PBXFileSystemSynchronizedRootGroup", "path = \(folder); exceptions = (\(set));"))
    }
    try app.widget(fields: "fileSystemSynchronizedGroups = (\(app.children[0]));")
    try app.save()
    let project = try app.open()
    #expect(project.sources.map(\.fileName).sorted() == ["A.swift", "In.swift"])
    #expect(project.resources.main.files.map(\.fileName) == ["Words.strings"])
  }

  @Test func settingsAreLayered() throws {
    try app.write([
      "A.swift": "", "Base.xcconfig": "\u{FEFF}TEAM = ACME // ours\r\nKIND_ACME = PAID;\r\n",
      "W.xcconfig": """
      #include "base.xcconfig"
      #include? "Private.xcconfig"
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[sdk=iphoneos*] = $(inherited) $(KIND_${TEAM})
      SWIFT_ACTIVE_COMPILATION_CONDITIONS[config=Release] = WRONG
      """,
    ])
    try app.widget(
      "My Widget", sources: ["A.swift"],
      settings: """
        SWIFT_VERSION = 6.0; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor;
        OTHER_SWIFT_FLAGS = "-DX -Xcc -DC -load-plugin-library a.so";
        SWIFT_UPCOMING_FEATURE_MEMBER_IMPORT_VISIBILITY = YES;
        SWIFT_UPCOMING_FEATURE_EXISTENTIAL_ANY = YES;
        GENERATE_INFOPLIST_FILE = YES; INFOPLIST_KEY_CFBundleDisplayName = Mine;
        ASSETCATALOG_COMPILER_WIDGET_BACKGROUND_COLOR_NAME = Paper;
        """, config: "W.xcconfig")
    try app.save(settings: "SWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG;")
    let project = try app.open()
    #expect(project.notes == [] && project.modules[0].name == "My_Widget")
    #expect(
      project.modules[0].flags.joined(separator: " ")
        == "-swift-version 6 -D DEBUG -D PAID -D X -enable-upcoming-feature ExistentialAny -default-isolation MainActor"
    )
    let data = try #require(project.resources.main.infoPlist)
    let info = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
    #expect(info?["Group"] as? String == "group.acme")
    #expect(info?["CFBundleDisplayName"] as? String == "Mine")
    #expect(project.resources.widgetBackgroundColor == "Paper")
  }

  @Test func importedModulesComeFirst() throws {
    try app.write([
      "A.swift": "import Kit\nimport Remote\n#if os(macOS)\nimport Mac\n#endif\n",
      "Kit.swift": "@_exported import Art\n", "Art/Sources/Art/Art.swift": "",
      "Art/Sources/Art/Old/Old.swift": "", "Art/Sources/Art/Data/a.json": "",
      "Art/Sources/Mac/M.swift": "",
      "Art/Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription
      func library(_ name: String) -> Target {
        .target(
          name: name, exclude: ["Old"], resources: [.process("Data")],
          swiftSettings: [.swiftLanguageMode(.v5), .define("MAC", .when(platforms: [.macOS]))])
      }
      let package = Package(name: "Art", targets: [library("Art")] + [.target(name: "Mac")])
      """,
    ])
    app.add("XCLocalSwiftPackageReference", "relativePath = Art;")
    app.target("Kit", type: "framework", sources: ["Kit.swift"])
    try app.widget(sources: ["A.swift"])
    try app.save()
    let project = try app.open()
    #expect(project.sources.map(\.fileName) == ["Art.swift", "Kit.swift", "A.swift"])
    #expect(project.resources.modules["Art"]?.files.map(\.fileName) == ["a.json"])
    #expect(
      project.modules[0].flags.joined(separator: " ")
        == "-swift-version 5 -D SWIFT_PACKAGE -D DEBUG -D Xcode -enable-bare-slash-regex -package-name art"
    )
  }

  @Test func aComputedManifestFallsBackOnItsFolders() throws {
    try app.write([
      "Package.swift":
        "import PackageDescription\nlet package = Package(name: \"P\", targets: all.map { .target(name: $0) })",
      "Sources/Core/C.swift": "", "Sources/Views/V.swift": "import Core\n#Preview {}",
    ])
    let project = try app.open()
    #expect(project.modules.map(\.name) == ["Core", "Views"])
    #expect(project.notes.map(\.severity) == [.note, .note])
  }

  @Test func handlersJoinTheWidget() throws {
    try app.write([
      "A.swift": "", "Unused.swift": "struct Unused {}", "Towns.swift": "enum Towns {}",
      "Handler.swift": "class Handler: INExtension, PickIntentHandling { let all = Towns.self }",
    ])
    let parameter: [String: Any] = [
      "INIntentParameterName": "town", "INIntentParameterType": "String",
      "INIntentParameterSupportsDynamicEnumeration": true,
    ]
    try PropertyListSerialization.data(
      fromPropertyList: [
        "INIntents": [["INIntentName": "Pick", "INIntentParameters": [parameter]]]
      ],
      format: .xml, options: 0
    ).write(to: URL(filePath: app.folder.joining("A.intentdefinition")))
    try app.widget(sources: ["A.swift", "A.intentdefinition"])
    try app.widget(
      "Options", point: "intents-service",
      sources: ["Handler.swift", "Towns.swift", "Unused.swift"])
    try app.save()
    #expect(
      try app.open().sources.dropFirst(2).map(\.fileName) == ["Handler.swift", "Towns.swift"])
  }

  @Test func anIntentDefinitionIsKnownInAnyLetterCase() throws {
    try app.write([
      "A.INTENTDEFINITION":
        "<plist version=\"1.0\"><dict><key>INIntents</key><array/></dict></plist>"
    ])
    let files = try ModuleInput.all(in: app.open(), standIns: []).flatMap(\.files)
    #expect(files.map { String(decoding: $0.text, as: UTF8.self) } == ["import Intents"])
  }
}
