import Foundation
import TestSupport

@testable import VitrineTool

/// A scratch folder with a small Xcode project in it.
final class ProjectFixture {
  let folder: String = FileManager.default.temporaryDirectory.path.joining("Café \(scratchName())")
  private var objects: [String] = []
  private var targets: [String] = []
  /// The identifiers of the main group's children.
  var children: [String] = []

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  func write(_ files: [String: String]) throws {
    for (name, text) in files {
      let path = folder.joining(name)
      try FileManager.default.createDirectory(
        atPath: path.parentFolder, withIntermediateDirectories: true)
      try Data(text.utf8).write(to: URL(filePath: path))
    }
  }

  /// Returns the object's identifier.
  @discardableResult func add(_ kind: String, _ fields: String, id: String? = nil) -> String {
    let id = id ?? "ID\(objects.count)"
    objects.append("\(id) /* é */ = {isa = \(kind); \(fields)};")
    return id
  }

  func file(_ path: String, tree: String = "SOURCE_ROOT") -> String {
    add("PBXFileReference", "path = \"\(path)\"; sourceTree = \"\(tree)\";")
  }

  func phase(_ kind: String, _ references: [String], each fields: String = "") -> String {
    let files = references.map { add("PBXBuildFile", "fileRef = \($0); \(fields)") }
    return add("PBX\(kind)BuildPhase", "files = (\(files.joined(separator: ",")));")
  }

  func target(
    _ name: String, type: String, sources: [String] = [], phases: [String] = [],
    settings: String = "", config: String? = nil, fields: String = ""
  ) {
    let phases = phases + [phase("Sources", sources.map { file($0) })]
    let list = configurations(settings, config: config)
    targets.append(
      add(
        "PBXNativeTarget",
        """
        name = "\(name)"; productType = "com.apple.product-type.\(type)"; \(fields)
        buildPhases = (\(phases.joined(separator: ","))); buildConfigurationList = \(list);
        """, id: name.asModuleName))
  }

  func widget(
    _ name: String = "Widget", point: String = "widgetkit-extension", sources: [String] = [],
    phases: [String] = [], settings: String = "", config: String? = nil, fields: String = ""
  ) throws {
    try write([
      "\(name)/Info.plist": """
      <plist version="1.0"><dict><key>Group</key><string>group.$(TEAM:lower)</string>
      <key>NSExtension</key><dict><key>NSExtensionPointIdentifier</key>
      <string>com.apple.\(point)</string></dict></dict></plist>
      """
    ])
    target(
      name, type: "app-extension", sources: sources, phases: phases,
      settings: "INFOPLIST_FILE = \"\(name)/Info.plist\"; \(settings)", config: config,
      fields: fields)
  }

  /// Writes the project, and returns its text.
  @discardableResult func save(as path: String = "App.xcodeproj", settings: String = "") throws
    -> String
  {
    let group = add("PBXGroup", "children = (\(children.joined(separator: ",")));")
    let list = configurations("SDKROOT = iphoneos; \(settings)", config: nil)
    let root = add(
      "PBXProject",
      """
      mainGroup = \(group); developmentRegion = de; buildConfigurationList = \(list);
      targets = (\(targets.joined(separator: ",")));
      """)
    let text =
      "// !$*UTF8*$!\n{\nobjects = {\n\(objects.joined(separator: "\n"))\n};\nrootObject = \(root);\n}\n"
    try write(["\(path)/project.pbxproj": text])
    targets = []
    return text
  }

  func open(_ path: String = ".", target: String? = nil) throws -> Project {
    var options = Options()
    options.paths = [folder.joining(path)]
    options.target = target
    return try Project(options: options)
  }

  /// The message that opening gives, without this folder's path.
  func failure(_ path: String = ".", target: String? = nil) -> String {
    do { _ = try open(path, target: target) } catch {
      return "\(error)".replacing(folder + "/", with: "")
    }
    return "opened"
  }

  private func configurations(_ settings: String, config: String?) -> String {
    let base = config.map { "baseConfigurationReference = \(file($0));" } ?? ""
    let release = add(
      "XCBuildConfiguration", "name = Release; buildSettings = {SWIFT_VERSION = 4;};")
    let debug = add("XCBuildConfiguration", "name = Debug; \(base) buildSettings = {\(settings)};")
    return add("XCConfigurationList", "buildConfigurations = (\(release), \(debug));")
  }
}
