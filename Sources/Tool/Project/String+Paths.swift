import Foundation

/// Paths as text. `URL` would recompose their accents, and is slow for thousands of files.
extension String {
  var fileName: String {
    String(self[(utf8.lastIndex(of: 0x2F).map(utf8.index(after:)) ?? startIndex)...])
  }

  /// The extension, in lower case.
  var fileType: String {
    let name = fileName
    return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  var parentFolder: String { joining("..") }

  /// The path that `path` means from this folder.
  func joining(_ path: String) -> String {
    var parts: [Substring] = []
    for part in (path.hasPrefix("/") ? path : "\(self)/\(path)").utf8.split(separator: 0x2F) {
      switch Substring(part) {
      case ".": break
      case "..": _ = parts.popLast()
      case let name: parts.append(name)
      }
    }
    return "/" + parts.joined(separator: "/")
  }

  /// From the root, with links followed in the part that exists.
  var realPath: String {
    let path = FileManager.default.currentDirectoryPath.joining(self)
    return FileManager.default.fileExists(atPath: path)
      ? URL(filePath: path).resolvingSymlinksInPath().path
      : path.parentFolder.realPath.joining(path.fileName)
  }

  /// Whether this path is `folder` or under it, in any letter case.
  func isWithin(_ folder: String) -> Bool {
    (lowercased() + "/").hasPrefix(folder.lowercased() + "/")
  }

  /// The way to this path from `folder`. Both are absolute.
  func relative(to folder: String) -> String {
    let (own, base) = (realPath.split(separator: "/"), folder.split(separator: "/"))
    let shared = zip(own, base).prefix { $0 == $1 }.count
    return (repeatElement("..", count: base.count - shared) + own.dropFirst(shared)).joined(
      separator: "/")
  }
}
