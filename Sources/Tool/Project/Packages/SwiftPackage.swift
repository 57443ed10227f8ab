import Foundation
import SwiftSyntax
import VitrineModel

/// A Swift package on this disk.
struct SwiftPackage {
  /// The targets that other code can import.
  private(set) var targets: [PackageTarget] = []
  let localDependencies: [String]

  private static let sourceFolders: [String] = ["Sources", "Source", "src", "srcs"]
  private static let codeTargets: Set<String> = ["target", "executableTarget"]
  private static let otherTargets: Set<String> = [
    "testTarget", "macro", "plugin", "binaryTarget", "systemLibrary",
  ]

  static func isPackage(_ folder: String) -> Bool {
    FileManager.default.fileExists(atPath: folder + "/Package.swift")
      && (try? String(contentsOfFile: folder + "/Package.swift", encoding: .utf8))?.contains(
        "PackageDescription") != false
  }

  init(folder: String) throws {
    let file = folder.joining("Package.swift")
    let source = try Disk.text(of: file)
    let manifest = Manifest(try SourceFileSyntax(parsing: source.utf8, at: file))
    guard !manifest.hasSyntaxErrors else {
      throw Disk.unreadable(file, "it is cut short, or is not valid Swift")
    }
    guard let package = manifest.calls(to: ["Package"]).first ?? manifest.calls(to: ["init"]).last
    else {
      throw Disk.unreadable(file, "it declares no package")
    }
    localDependencies = (package.list("dependencies") + manifest.calls(to: ["package"]))
      .compactMap { $0["path"]?.text }.map(folder.joining).or([])

    var flags = SwiftFlags(
      conditions: ["SWIFT_PACKAGE", "DEBUG", "Xcode"],
      packageName: folder.fileName.lowercased().asModuleName)
    let tools = source.firstMatch(of: /(?i)swift-tools-version:\s*([\d.]+)/).map { String($0.1) }
    let modes = (package.list("swiftLanguageModes") + package.list("swiftLanguageVersions"))
      .compactMap(PackageTarget.languageMode)
    flags.setLanguageMode(modes.max() ?? tools ?? "5")
    flags.allowsBareRegexes = true
    // Settings for every target are usually added by a loop at the end.
    let shared = manifest.calls(to: PackageTarget.settingNames) {
      Self.isInside($0) { $0.is(ForStmtSyntax.self) || $0.is(ClosureExprSyntax.self) }
    }
    func target(_ name: String, at path: String, _ declaration: Manifest.Value) -> PackageTarget {
      PackageTarget(
        name: name, folder: path, declaration: declaration, packageFolder: folder,
        packageFlags: flags, sharedSettings: shared,
        language: package["defaultLocalization"]?.text ?? "en")
    }

    // Targets may be appended later. Among dependencies, `.target(name:)` only refers to one.
    let declarations =
      package.list("targets")
      + manifest.calls(to: Self.codeTargets.union(Self.otherTargets)) {
        !Self.isInside($0) { $0.as(LabeledExprSyntax.self)?.label?.text == "dependencies" }
      }
    let roots = Self.sourceFolders.compactMap { Disk.find(folder.joining($0)) }
    var names: Set<String> = []
    for declaration in declarations {
      guard let kind = declaration.name, Self.codeTargets.union(Self.otherTargets).contains(kind),
        let name = declaration["name"]?.text, names.insert(name).inserted,
        Self.codeTargets.contains(kind)
      else { continue }
      let path =
        declaration["path"]?.text.map(folder.joining)
        ?? roots.lazy.compactMap { Disk.find($0.joining(name)) }.first
        ?? (package.list("targets").count { Self.codeTargets.contains($0.name ?? "") } == 1
          ? roots.first : nil)
      targets.append(target(name, at: path ?? folder.joining("Sources/\(name)"), declaration))
    }
    guard
      declarations.isEmpty
        || declarations.contains(where: {
          $0["name"]?.text == nil
            || !Self.codeTargets.union(Self.otherTargets).contains($0.name ?? "")
        })
    else { return }
    for path in roots.flatMap(Disk.entries)
    where Disk.isFolder(path) && !names.contains(path.fileName)
      && !targets.contains(where: { path.isWithin($0.folder) || $0.folder.isWithin(path) })
    {
      targets.append(target(path.fileName, at: path, .unknown))
    }
  }

  private static func isInside(_ node: Syntax, _ test: (Syntax) -> Bool) -> Bool {
    sequence(first: node, next: \.parent).contains(where: test)
  }
}
