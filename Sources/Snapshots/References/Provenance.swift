internal import CPango
import Foundation
import VitrineModel

/// What, apart from the app, decides a picture's pixels.
enum Provenance {
  /// A version or a digest for each library and each package of fonts.
  static let current: [String: String] = Dictionary(
    uniqueKeysWithValues: [
      ("cairo", String(cString: cairo_version_string())),
      ("pango", String(cString: pango_version_string())),
    ] + FontSource.all.map { ($0.debianPackage, digest(of: $0)) })

  /// A font starts with a checksum of each of its tables, so its first page stands for all of it.
  private static func digest(of source: FontSource) -> String {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: source.folder)) ?? []
    let pages = names.sorted().filter { name in source.files.contains { fnmatch($0, name, 0) == 0 }
    }
    .compactMap {
      try? FileHandle(forReadingAtPath: "\(source.folder)/\($0)")?.read(upToCount: 4096)
    }
    return String(Digest.of(pages).prefix(8))
  }
}
