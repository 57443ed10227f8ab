import Foundation

/// Notices changes to a project's files, and new files beside them, by looking.
///
/// Looking works on every file system, a folder mounted from a Mac included, where events do not arrive.
struct FileWatch {
  private var files: [String] = []
  private var folders: [String] = []
  private var known: [Int] = []
  private var nextLook: ContinuousClock.Instant = .now

  init(paths: [String]) { watch(paths) }

  /// Among loose sources, the phone's `dataFolder` passes for resources, but it changes all the time.
  init(project: Project, paths: [String], dataFolder: String?) {
    let data = dataFolder.map(FileManager.default.currentDirectoryPath.joining)
    let resources = ([project.resources.main] + project.resources.modules.values).flatMap {
      bundle in
      bundle.files.filter { data.map($0.isWithin) != true }
        + bundle.assetCatalogs.flatMap { Disk.files(under: $0) }
    }
    watch(project.sources + resources + paths)
  }

  /// Tells of each change once.
  mutating func hasChanged() -> Bool {
    let start = ContinuousClock.now
    guard start >= nextLook else { return false }
    let current = stamps
    // A large project is looked at less often, and so takes no more of a core than a small one.
    nextLook = .now + max(.milliseconds(100), (.now - start) * 20)
    defer { known = current }
    return current != known
  }

  private mutating func watch(_ paths: [String]) {
    let absolute = paths.map(FileManager.default.currentDirectoryPath.joining)
    let manifests = absolute.filter(Disk.isFolder(_:)).flatMap { folder in
      [folder.joining("project.pbxproj"), folder.joining("Package.swift")]
        + Disk.entries(of: folder).filter { $0.fileType == "xcodeproj" }.map {
          folder.joining($0).joining("project.pbxproj")
        }
    }
    files = absolute.filter { !Disk.isFolder($0) } + manifests
    folders = Array(Set(absolute.map { Disk.isFolder($0) ? $0 : $0.parentFolder }))
    known = stamps
  }

  private var stamps: [Int] {
    files.flatMap { path in
      var status = stat()
      stat(path, &status)
      return [status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size]
    }
      + folders.map {
        Disk.entries(of: $0).filter {
          ["swift", "xcassets", "xcstrings", "json"].contains($0.fileType)
        }.hashValue
      }
  }
}
