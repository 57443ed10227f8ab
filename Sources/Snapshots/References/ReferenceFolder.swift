import Foundation
import VitrineModel

/// The stored references. Each is a PNG with a caption beside it, and is named by the PNG's path.
///
/// A file is replaced or removed only if a caption shows that it is Vitrine's.
package struct ReferenceFolder: Sendable {
  package enum Recording: Sendable { case added, updated, unchanged }

  private let path: String

  package init(path: String) {
    self.path = path
  }

  /// Nil if there is no such picture.
  package func reference(named name: String) throws(Failure) -> Snapshot? {
    let file = try captionFile(of: name)
    guard let png = try picture(named: name) else { return nil }
    var snapshot = Snapshot(png: png, caption: file.caption)
    if case .damaged(let cause) = file { snapshot.captionFault = cause }
    return snapshot
  }

  /// Writes only those of the two files that have changed, each whole or not at all.
  package func record(_ png: Data, caption: Caption, as name: String) throws -> Recording {
    let (oldFile, oldPNG) = (try captionFile(of: name), try picture(named: name))
    let bitmap = try Bitmap(stored: png)
    let isSame = oldPNG.map { $0 == png || (try? Bitmap(stored: $0)).isEqual(to: bitmap) } ?? false
    switch oldFile {
    case .foreign:
      throw Failure("its .json file was not made by Vitrine and would be replaced")
    case .absent where oldPNG != nil && !isSame:
      throw Failure("it was not recorded by Vitrine and would be replaced; move it away first")
    default: break
    }
    var caption = caption
    caption.pixels = bitmap.checksum
    try FileManager.default.createDirectory(
      at: URL(filePath: picturePath(name)).deletingLastPathComponent(),
      withIntermediateDirectories: true)
    // The caption goes first, so that a kill in between never leaves a picture that seems foreign.
    if oldFile.caption != caption { try caption.json().writeWhole(to: captionPath(name)) }
    if !isSame { try png.writeWhole(to: picturePath(name)) }
    return isSame ? .unchanged : oldPNG == nil ? .added : .updated
  }

  /// Every picture and caption, by name. One with no look is not known to be Vitrine's.
  package func contents(except known: Set<String>) -> [(name: String, look: String?)] {
    let files = (try? FileManager.default.subpathsOfDirectory(atPath: path)) ?? []
    let pictures = Set(files.filter { $0.hasSuffix(".png") })
    let captioned = files.filter { $0.hasSuffix(".json") }.map { $0.dropLast(4) + "png" }
    return pictures.union(captioned.map { String($0) }).subtracting(known).sorted()
      .map { ($0, CaptionFile(path: captionPath($0)).caption?.look) }
      .filter { $1 != nil || pictures.contains($0) }
  }

  /// Also removes its folder, if that is left empty.
  package func remove(_ name: String) throws(Failure) {
    for file in [picturePath(name), captionPath(name)] where unlink(file) != 0 && errno != ENOENT {
      throw Failure(String(cString: strerror(errno)))
    }
    if name.contains("/") {
      rmdir(URL(filePath: picturePath(name)).deletingLastPathComponent().path)
    }
  }

  private func picturePath(_ name: String) -> String { "\(path)/\(name)" }
  private func captionPath(_ name: String) -> String { "\(path)/\(name.dropLast(3))json" }

  private func picture(named name: String) throws(Failure) -> Data? {
    let data = FileManager.default.contents(atPath: picturePath(name))
    if data == nil, FileManager.default.fileExists(atPath: picturePath(name)) {
      throw Failure("it cannot be opened")
    }
    return data
  }

  private func captionFile(of name: String) throws(Failure) -> CaptionFile {
    let file = CaptionFile(path: captionPath(name))
    if case .newer(let format) = file {
      throw Failure(
        "it is in format \(format), and this Vitrine reads format \(Caption.currentFormat); update Vitrine"
      )
    }
    return file
  }
}

extension Bitmap? {
  fileprivate func isEqual(to other: Bitmap) -> Bool {
    self?.width == other.width && self?.pixels == other.pixels
  }
}
