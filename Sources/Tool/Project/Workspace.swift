import Foundation
import VitrineModel

/// The projects and local packages that Xcode would have open together.
struct Workspace {
  /// The project, workspace or package that was opened.
  let path: String
  private(set) var projects: [XcodeProject] = []
  private(set) var packages: [SwiftPackage] = []
  /// Members that could not be read, and whatever else the user should know of how it was opened.
  private(set) var notes: [Problem] = []
  private var visited: Set<String> = []

  init(path: String) throws {
    self.path = path
    guard path.fileType == "xcworkspace" else {
      try open(path)
      // A project may rely on members of the workspace beside it.
      for sibling in Disk.entries(of: path.parentFolder) where sibling.fileType == "xcworkspace" {
        guard let members = try? Self.members(of: sibling), members.contains(path) else { continue }
        for member in members { include(member, listedBy: sibling) }
      }
      return
    }
    for member in try Self.members(of: path) { include(member, listedBy: path) }
    if projects.isEmpty, let problem = notes.first { throw Failure(problem.message) }
  }

  /// Whether the project or package at that path is among those that are open.
  func includes(_ member: String) -> Bool { visited.contains(member.realPath) }

  mutating func note(_ message: String) {
    notes.append(Problem(.note, subject: nil, message: message))
  }

  /// The paths that a workspace lists, but for the project that CocoaPods writes.
  static func members(of workspace: String) throws -> [String] {
    let file = workspace.joining("contents.xcworkspacedata")
    let text = try Disk.text(of: file)
    guard text.contains("</Workspace>") else {
      throw Disk.unreadable(file, "it is cut short before the end of the workspace")
    }
    var groups = [workspace.parentFolder]
    var members: [String] = []
    for tag in text.matches(of: /<(\/?)(Group|FileRef)\b((?:"[^"]*"|[^">])*)>/) {
      guard tag.1.isEmpty else {
        if tag.2 == "Group", groups.count > 1 { groups.removeLast() }
        continue
      }
      let location = tag.3.firstMatch(of: /location\s*=\s*"(\w+):([^"]*)"/)
      let relative = [("apos", "'"), ("quot", "\""), ("lt", "<"), ("gt", ">"), ("amp", "&")]
        .reduce(String(location?.2 ?? "")) { $0.replacing("&\($1.0);", with: $1.1) }
      let path = groups[location?.1 == "container" ? 0 : groups.count - 1].joining(relative)
      if tag.2 == "FileRef" {
        members.append(Disk.find(path) ?? path)
      } else if !tag.3.hasSuffix("/") {
        groups.append(path)
      }
    }
    return members.filter { $0.fileName != "Pods.xcodeproj" }
  }

  /// A member that cannot be read is reported, and costs only its own modules.
  private mutating func include(_ member: String, listedBy owner: String, isPackage: Bool = false) {
    guard isPackage || member.fileType == "xcodeproj" || SwiftPackage.isPackage(member) else {
      return
    }
    guard let found = Disk.find(member), !Disk.entries(of: found).isEmpty else {
      let message =
        "\(owner.fileName) lists '\(Terminal.shortened(member))', but that folder is absent or empty"
      return notes.append(Problem(.error, subject: nil, message: message))
    }
    do {
      try open(found)
    } catch {
      notes.append(Problem(.error, subject: nil, message: "\(error)"))
    }
  }

  private mutating func open(_ path: String) throws {
    guard visited.insert(path.realPath).inserted else { return }
    if path.fileType == "xcodeproj" {
      let project = try XcodeProject(path: path)
      projects.append(project)
      for member in project.packageFolders { include(member, listedBy: path, isPackage: true) }
      for member in project.subprojects { include(member, listedBy: path) }
    } else {
      let package = try SwiftPackage(folder: path)
      packages.append(package)
      for member in package.localDependencies { include(member, listedBy: path, isPackage: true) }
    }
  }
}
