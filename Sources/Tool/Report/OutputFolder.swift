import Foundation
import VitrineModel

/// The folder that a run writes to. Nothing in it is ever deleted, and only Vitrine's own gallery
/// and report are replaced.
struct OutputFolder {
  let url: URL

  var gallery: URL { url.appending(path: "index.html") }
  private var report: URL { url.appending(path: "report.json") }

  /// Makes nothing yet, but refuses early if writing would do harm.
  init(path: String) throws(Failure) {
    url = URL(filePath: path).absoluteURL.standardizedFileURL
    var isFolder: ObjCBool = true
    if FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder), !isFolder.boolValue
    {
      throw Failure("--out needs a folder, and '\(path)' is a file")
    }
    for file in [gallery, report]
    where FileManager.default.fileExists(atPath: file.path) && !Self.isOurs(file) {
      throw Failure(
        "'\(Terminal.shortened(file.path))' was not made by Vitrine and would be replaced; choose another --out"
      )
    }
  }

  func makeFolders(for images: [String]) throws(Failure) {
    for folder in Set(images.map { url.appending(path: $0).deletingLastPathComponent() } + [url]) {
      do {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      } catch {
        throw Failure("cannot make the folder '\(Terminal.shortened(folder.path))'")
      }
    }
  }

  func write(_ contents: Report) throws {
    try makeFolders(for: [])
    try contents.json().writeWhole(to: report.path)
    try Data(Gallery(report: contents).html.utf8).writeWhole(to: gallery.path)
  }

  /// Both files name their generator.
  private static func isOurs(_ file: URL) -> Bool {
    let contents = (try? Data(contentsOf: file, options: .alwaysMapped)) ?? Data()
    return ["\n  \"generator\" : \"", "<meta name=\"generator\" content=\""].contains {
      contents.range(of: Data(($0 + Report.generator + " ").utf8)) != nil
    }
  }
}
