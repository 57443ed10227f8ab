import Foundation
import VitrineModel

/// The file system, read as forgivingly as a Mac reads it.
enum Disk {
  /// Folders that hold no part of an app.
  static let foreignFolders: Set<String> = [
    "DerivedData", "Pods", "Carthage", "node_modules", "vitrine-out", "vitrine-snapshots",
  ]
  /// Folders that Xcode treats as one file.
  private static let wrapperTypes: Set<String> = [
    "xcassets", "xcdatamodeld", "xcdatamodel", "xcmappingmodel", "bundle", "docc", "framework",
    "xcframework", "xcodeproj", "xcworkspace", "playground", "icon", "scnassets", "rkassets",
    "mlpackage", "mlmodelc",
  ]

  static func isFolder(_ path: String) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
      && isFolder.boolValue
  }

  /// Throws, with the nearest spelling, if there is nothing at the path.
  static func isFolder(existing path: String) throws(Failure) -> Bool {
    var isFolder: ObjCBool = false
    if FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) {
      return isFolder.boolValue
    }
    let url = URL(filePath: path)
    let neighbours =
      (try? FileManager.default.contentsOfDirectory(atPath: url.deletingLastPathComponent().path))
      ?? []
    let nearest = Spelling.nearest(
      to: url.lastPathComponent, in: neighbours.sorted().filter { $0 != url.lastPathComponent })
    let hint = nearest.map {
      "; did you mean '\(path.prefix(upTo: path.ranges(of: url.lastPathComponent).last?.lowerBound ?? path.startIndex))\($0)'?"
    }
    throw Failure("no file or folder '\(path)'\(hint ?? "")")
  }

  /// The paths of a folder's visible entries, in order.
  static func entries(of folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? [])
      .filter { !$0.hasPrefix(".") }.sorted().map { folder.joining($0) }
  }

  /// The path as the disk spells it, whatever its letter case and the form of its accents.
  static func find(_ path: String) -> String? {
    if FileManager.default.fileExists(atPath: path) { return path }
    guard path != path.parentFolder, let folder = find(path.parentFolder) else { return nil }
    let wanted = path.fileName.lowercased()
    // Strings compare equal however their accents are composed.
    return (try? FileManager.default.contentsOfDirectory(atPath: folder))?.sorted()
      .first { $0.lowercased() == wanted }.map { folder.joining($0) }
      .flatMap { FileManager.default.fileExists(atPath: $0) ? $0 : nil }
  }

  /// Every file under a folder. Wrappers, and folders that are `whole`, count as files.
  static func files(under root: String, whole: (String) -> Bool = { _ in false }) -> [String] {
    var visited: Set<String> = []
    func files(at path: String) -> [String] {
      guard isFolder(path) else { return [path] }
      guard !wrapperTypes.contains(path.fileType), !whole(path) else { return [path] }
      guard visited.insert(URL(filePath: path).resolvingSymlinksInPath().path).inserted else {
        return []
      }
      return entries(of: path).flatMap(files)
    }
    return files(at: root)
  }

  static func contents(of path: String) throws(Failure) -> Data {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw unreadable(path, find(path) == nil ? "there is no such file" : "it cannot be opened")
    }
    return data
  }

  /// A project's text file, with plain line ends and no byte-order mark.
  static func text(of path: String) throws(Failure) -> String {
    let data = try contents(of: path)
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    let utf8 = isWide ? Data((String(data: data, encoding: .utf16) ?? "").utf8) : data
    let bytes = Array(utf8.withoutByteOrderMark)
    if let conflict = mergeConflict(in: bytes) { throw unreadable(path, conflict) }
    return String(
      decoding: bytes.contains(0x0D) ? bytes.filter { $0 != 0x0D } : bytes, as: UTF8.self)
  }

  /// Words for what an unfinished merge left in a file, if anything.
  static func mergeConflict(in bytes: [UInt8]) -> String? {
    guard bytes.contains(0x3C) else { return nil }
    return bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
      .firstIndex { $0.starts(with: "<<<<<<< ".utf8) || $0.starts(with: ">>>>>>> ".utf8) }
      .map { "it has unresolved merge markers at line \($0 + 1)" }
  }

  static func unreadable(_ path: String, _ cause: String) -> Failure {
    Failure("cannot read '\(Terminal.shortened(path))': \(cause)")
  }
}

extension Data {
  var withoutByteOrderMark: Data { trimmingPrefix([0xEF, 0xBB, 0xBF]) }
}
