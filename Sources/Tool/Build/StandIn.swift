import Foundation
import VitrineModel

/// The user's own Swift in place of something that cannot be built here.
struct StandIn {
  /// If the project imports a module of this name, the file becomes it; otherwise it joins the target.
  let name: String
  let path: String

  /// Reads "FILE" or "MODULE=FILE".
  init(typed: String) throws(Failure) {
    let parts =
      FileManager.default.fileExists(atPath: typed)
      ? [typed] : typed.split(separator: "=", maxSplits: 1).map(String.init)
    let file = URL(filePath: parts.last ?? typed).absoluteURL.standardizedFileURL
    guard try !Disk.isFolder(existing: parts.last ?? typed), file.pathExtension == "swift" else {
      throw Failure("--stand-in needs a Swift file, not '\(typed)'")
    }
    name = parts.count == 2 ? parts[0] : file.deletingPathExtension().lastPathComponent
    path = file.path
  }
}
