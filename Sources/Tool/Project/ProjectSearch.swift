import Foundation
import VitrineModel

/// Finds the project, workspace or package that a path stands for.
enum ProjectSearch {
  private static let generators: [(file: String, tool: String, command: String)] = [
    ("project.yml", "XcodeGen", "xcodegen generate"),
    ("project.yaml", "XcodeGen", "xcodegen generate --spec project.yaml"),
    ("Project.swift", "Tuist", "tuist generate"), ("Workspace.swift", "Tuist", "tuist generate"),
  ]

  static func isProject(_ path: String) -> Bool {
    ["xcodeproj", "xcworkspace"].contains(path.fileType) || path.fileName == "Package.swift"
  }

  /// Nil for a file or a folder that has no project.
  static func workspace(at path: String, target: String?) throws -> Workspace? {
    if isProject(path) {
      return try Workspace(path: path.fileType == "swift" ? path.parentFolder : path)
    }
    guard Disk.isFolder(path) else { return nil }
    var folders = [path]
    for depth in 0...2 {
      let entries = folders.flatMap(Disk.entries)
      let found = projects(among: entries)
      if depth > 0, !found.isEmpty, SwiftPackage.isPackage(path) {
        if let example = example(among: found, ofPackage: path, target: target) { return example }
        break
      }
      if !found.isEmpty { return try choose(from: found, target: target) }
      if depth == 0 || !SwiftPackage.isPackage(path) { try refuseGenerators(among: entries) }
      folders = entries.filter {
        Disk.isFolder($0) && !Disk.foreignFolders.contains($0.fileName) && !isProject($0)
          && $0.fileType != "xcassets"
      }
    }
    return SwiftPackage.isPackage(path) ? try Workspace(path: path) : nil
  }

  /// A project below a package is the better choice only if it has the widget, and is not a
  /// stranger to a package that has one too.
  private static func example(among paths: [String], ofPackage folder: String, target: String?)
    -> Workspace?
  {
    guard var example = try? choose(from: paths, target: target),
      (try? example.target(named: target)) != nil
    else { return nil }
    if !example.includes(folder), let package = try? Workspace(path: folder),
      target == nil ? package.hasPackageWidgets : (try? package.target(named: target)) != nil
    {
      return nil
    }
    let manifest = Terminal.shortened(folder.joining("Package.swift"))
    example.note(
      "opened '\(Terminal.shortened(example.path))'; for the package itself, name '\(manifest)'")
    return example
  }

  /// A workspace stands for the projects that it lists.
  private static func projects(among entries: [String]) -> [String] {
    // Git leaves the user's settings behind in the folder of a project that was renamed.
    let all = entries.filter { ["xcodeproj", "xcworkspace"].contains($0.fileType) }
    let whole = all.filter {
      Disk.find(
        $0.joining($0.fileType == "xcodeproj" ? "project.pbxproj" : "contents.xcworkspacedata"))
        != nil
    }
    if whole.isEmpty, entries.contains(where: { generator(of: $0) != nil }) { return [] }
    let listed = whole.filter { $0.fileType == "xcworkspace" }
      .flatMap { (try? Workspace.members(of: $0)) ?? [] }
    return whole.or(all).filter { !listed.contains($0) }
  }

  private static func choose(from paths: [String], target: String?) throws -> Workspace {
    guard paths.count > 1 else { return try Workspace(path: paths[0]) }
    let owners =
      target == nil
      ? []
      : paths.compactMap { try? Workspace(path: $0) }
        .filter { (try? $0.target(named: target)) != nil }
    if owners.count == 1 { return owners[0] }
    let choices = owners.map(\.path).or(paths)
    throw Failure(
      "found \(choices.count) projects; name one of them: "
        + choices.map { "'\(Terminal.shortened($0))'" }.joined(separator: ", "))
  }

  private static func refuseGenerators(among entries: [String]) throws(Failure) {
    for entry in entries {
      guard let (tool, command) = generator(of: entry) else { continue }
      throw Failure(
        "'\(Terminal.shortened(entry))' describes a project that \(tool) has not generated; run '\(command)' in its folder first, or name the widget's folders and files"
      )
    }
  }

  private static func generator(of path: String) -> (tool: String, command: String)? {
    guard let generator = generators.first(where: { $0.file == path.fileName }),
      let text = try? Disk.text(of: path),
      (path.fileType == "swift" ? ["import ProjectDescription"] : ["targets:", "include:"])
        .contains(where: { text.contains($0) })
    else { return nil }
    return (generator.tool, generator.command)
  }
}
