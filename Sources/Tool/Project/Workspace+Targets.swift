import Foundation
import VitrineModel

extension Workspace {
  /// A local module of one of these names is meant only by a target that depends on it.
  private static let systemModules: Set<String> = [
    "ActivityKit", "AppIntents", "Charts", "Combine", "CoreGraphics", "CoreImage", "Foundation",
    "Intents", "Network", "OSLog", "Observation", "SwiftUI", "UIKit", "WidgetKit",
  ]
  private static let widgetSigns: [String] = ["some WidgetConfiguration"]
  private static let previewSigns: [String] = ["#Preview", "PreviewProvider"]

  var xcodeTargets: [XcodeTarget] { projects.flatMap(\.targets) }
  var hasPackageWidgets: Bool { !packageTargets(with: Self.widgetSigns).isEmpty }

  /// The targets that `--target` can name.
  var choices: [any BuildTarget] {
    xcodeTargets.filter(\.holdsProductCode) + packages.flatMap(\.targets)
  }

  /// The target of that name, or else the only widget for iOS.
  func target(named typed: String?) throws -> any BuildTarget {
    if let typed {
      let target = try Spelling.choose(typed, from: choices, named: \.name, as: "target")
      if let target = target as? XcodeTarget, !target.isForPhone {
        throw Failure("the target '\(target.name)' is not built for iOS")
      }
      return target
    }
    guard !projects.isEmpty else { return try packageTarget() }
    let widgets = xcodeTargets.filter { $0.isForPhone && $0.isWidget }
    let own = widgets.filter { $0.project.path == path }
    if let widget = try only(own.isEmpty ? widgets : own, of: "widget targets") { return widget }
    let apps = xcodeTargets.filter { $0.isForPhone && $0.isApp }.map(\.name)
    throw Failure(
      "\(path.fileName) has no widget target for iOS"
        + (apps.isEmpty
          ? ""
          : "; to draw an app's previews, name it with --target: \(apps.joined(separator: ", "))"))
  }

  /// The target and the local modules that it imports, each after its own imports.
  ///
  /// Imports decide, not the lists of dependencies: Xcode lets a target import whatever happens to
  /// be built, and a module that nothing imports need not be compiled.
  func contents(startingFrom target: any BuildTarget, with root: TargetContents) throws
    -> [TargetContents]
  {
    let libraries: [any BuildTarget] =
      xcodeTargets.filter { $0.isLibrary && $0.isForPhone } + packages.flatMap(\.targets)
    let byModule = Dictionary(grouping: libraries, by: \.moduleName)
    var visited: Set<String> = [root.module.name]
    var declared: Set<String> = []
    var ordered: [TargetContents] = []
    func visit(_ target: any BuildTarget, _ contents: TargetContents) throws {
      declared.formUnion(target.dependencyNames)
      let imported = Imports.modules(in: contents.module, local: Set(byModule.keys))
      for name in imported where !visited.contains(name) {
        let candidates = byModule[name] ?? []
        guard
          let library = candidates.first(where: { declared.contains($0.name) })
            ?? (Self.systemModules.contains(name) ? nil : candidates.first)
        else { continue }
        visited.insert(name)
        let contents = try library.contents()
        if !contents.module.sources.isEmpty { try visit(library, contents) }
      }
      ordered.append(contents)
    }
    try visit(target, root)
    return ordered
  }

  /// The package's target that has widgets, or else the one that has previews.
  private func packageTarget() throws -> any BuildTarget {
    for (kind, signs) in [("widgets", Self.widgetSigns), ("previews", Self.previewSigns)] {
      if let target = try only(packageTargets(with: signs), of: "targets with \(kind)") {
        return target
      }
    }
    guard let target = try only(packages.first?.targets ?? [], of: "targets") else {
      throw Failure("the package '\(path.fileName)' has no targets in Swift")
    }
    return target
  }

  private func packageTargets(with signs: [String]) -> [PackageTarget] {
    (packages.first?.targets ?? []).filter { target in
      target.swiftFiles.contains { file in
        let text = (try? Disk.text(of: file)) ?? ""
        return signs.contains { text.contains($0) }
      }
    }
  }

  private func only(_ targets: [any BuildTarget], of kind: String) throws -> (any BuildTarget)? {
    guard targets.count > 1 else { return targets.first }
    throw Failure(
      "\(path.fileName) has \(targets.count) \(kind); choose one with --target: "
        + targets.map(\.name).joined(separator: ", "))
  }
}
