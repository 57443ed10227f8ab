import Foundation
import VitrineModel

/// The user's files that a run is made from. Paths are absolute.
struct Project {
  /// Each comes after those that it imports, so the target itself is last.
  private(set) var modules: [Module] = [Module(name: "VitrineApp")]
  /// What reading the project left out or assumed.
  private(set) var notes: [Problem] = []
  private(set) var resources: Resources = Resources()
  private var seen: Set<String> = []

  var sources: [String] { modules.flatMap(\.sources) }

  private static let bundledTypes: Set<String> = [
    "json", "plist", "txt", "csv", "xml", "md", "png", "jpg", "jpeg", "gif", "pdf", "svg",
    "strings", "stringsdict", "xcstrings",
  ]
  private static let skippedSuffixes: [String] = [
    "Tests", ".xcodeproj", ".xcworkspace", ".playground", ".docc",
  ]

  init(options: Options) throws {
    // A test names resources only.
    let paths = options.paths.or(options.resident == nil ? ["."] : [])
    for path in paths { _ = try Disk.isFolder(existing: path) }
    var loose = paths.map(FileManager.default.currentDirectoryPath.joining)
    // Among several paths, only a project's own name opens it; the others join its target.
    let candidates =
      loose.count == 1
      ? loose : loose.filter { ProjectSearch.isProject($0) && $0.fileType != "swift" }
    guard candidates.count < 2 else { throw Failure("name one project, not \(candidates.count)") }
    if let path = candidates.first,
      let workspace = try ProjectSearch.workspace(at: path, target: options.target)
    {
      try read(workspace, target: options.target)
      loose.removeAll { $0 == path }
    } else if options.target != nil {
      throw Failure("--target needs an Xcode project, a workspace or a Swift package")
    }
    for path in loose { try add(URL(filePath: path), isFolder: Disk.isFolder(path), isNamed: true) }
    guard !sources.isEmpty || options.resident != nil else {
      throw Failure(
        "no Swift files in \(paths.map { $0 == "." ? "this folder" : "'\($0)'" }.joined(separator: ", "))"
      )
    }
    for folder in options.fontFolders {
      let fonts = try FileManager.default.subpathsOfDirectory(atPath: folder).sorted()
        .filter { TargetContents.fontTypes.contains(URL(filePath: $0).pathExtension.lowercased()) }
      guard !fonts.isEmpty else {
        throw Failure("no .ttf, .otf or .ttc files in '\(Terminal.shortened(folder))'")
      }
      resources.fonts += fonts.map { "\(folder)/\($0)" }
    }
  }

  private mutating func read(_ workspace: Workspace, target name: String?) throws {
    let target = try workspace.target(named: name)
    var root = try target.contents()
    guard !root.module.sources.isEmpty else {
      let causes = root.notes.prefix(3).map { "; \($0.message)" }.joined()
      throw Failure("the target '\(target.name)' has no Swift files\(causes)")
    }
    if let target = target as? XcodeTarget {
      if target.isWidget { IntentHandlers.add(to: &root, from: workspace.xcodeTargets) }
      resources.main = root.bundle
      resources.accentColor = target.colorName("GLOBAL_ACCENT", key: "NSAccentColorName")
      resources.widgetBackgroundColor = target.colorName(
        "WIDGET_BACKGROUND", key: "NSWidgetBackgroundColorName")
    }
    let all = try workspace.contents(startingFrom: target, with: root)
    modules = all.map(\.module)
    notes = (workspace.notes + all.flatMap(\.notes)).or([])
    resources.fonts = all.flatMap(\.fonts).or([])
    for contents in target is XcodeTarget ? all.dropLast() : all {
      // SwiftPM makes no bundle for a target without resources.
      let isEmpty = contents.bundle.files.isEmpty && contents.bundle.assetCatalogs.isEmpty
      if !(isEmpty && contents.module.isPackageTarget) {
        resources.modules[contents.module.name] = contents.bundle
      }
    }
  }

  /// A file that the user named is taken whatever its type.
  private mutating func add(_ url: URL, isFolder: Bool, isNamed: Bool) throws {
    // Following links by their real paths keeps out both repeats and loops.
    guard seen.insert(url.resolvingSymlinksInPath().path).inserted else { return }
    switch url.pathExtension.lowercased() {
    case "xcassets" where isFolder: resources.main.assetCatalogs.append(url.path)
    case _ where isFolder: try addContents(of: url)
    case "swift", "intentdefinition":
      if !sources.contains(url.path) { modules[modules.count - 1].sources.append(url.path) }
    case let type where TargetContents.fontTypes.contains(type): resources.fonts.append(url.path)
    case let type:
      if isNamed || Self.bundledTypes.contains(type) { resources.main.files.append(url.path) }
    }
  }

  private mutating func addContents(of folder: URL) throws {
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder.path) else {
      throw Failure("cannot read the folder '\(Terminal.shortened(folder.path))'")
    }
    for name in names.sorted()
    where !name.hasPrefix(".") && name != "Package.swift" && !name.hasPrefix("Package@") {
      let child = folder.appending(path: name, directoryHint: .notDirectory)
      var isFolder: ObjCBool = false
      guard FileManager.default.fileExists(atPath: child.path, isDirectory: &isFolder) else {
        continue
      }
      if isFolder.boolValue,
        Disk.foreignFolders.contains(name) || Self.skippedSuffixes.contains(where: name.hasSuffix)
      {
        continue
      }
      try add(child, isFolder: isFolder.boolValue, isNamed: false)
    }
  }
}
