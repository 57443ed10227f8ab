import Foundation

extension Options {
  /// The targets that hold the widgets and the app. Where there are no targets, one build holds both.
  func phoneTargets() throws -> (widgets: String??, app: String??) {
    let paths = paths.or(["."]).map(FileManager.default.currentDirectoryPath.joining)
    guard let path = paths.count == 1 ? paths[0] : paths.first(where: ProjectSearch.isProject),
      let workspace = try ProjectSearch.workspace(at: path, target: target),
      !workspace.projects.isEmpty
    else { return (.some(target), .some(target)) }
    let named = try target.map { try workspace.target(named: $0) }
    let isWidget = (named as? XcodeTarget)?.isWidget
    let apps = workspace.xcodeTargets.filter { $0.isForPhone && $0.isApp }
    let hasWidgets = workspace.xcodeTargets.contains { $0.isForPhone && $0.isWidget }
    let widgets =
      isWidget == true
      ? named
      : named == nil && hasWidgets
        ? try workspace.target(named: nil) : try? workspace.target(named: nil)
    let app = isWidget == true ? nil : named
    let owner = app ?? apps.first { $0.dependencyNames.contains(widgets?.name ?? "") } ?? apps.first
    return (widgets.map(\.name), owner.map(\.name))
  }
}
