import Foundation

/// Finds imports by staging only the lines that bear on them, which is much faster than parsing
/// every file on every run.
enum Imports {
  private static let directives: [String] = ["#if", "#else", "#endif"]
  private static let openings: [String] = [
    "import", "@", "public", "package", "internal", "fileprivate", "private",
  ]

  /// What the module imports on an iPhone, in order and without repeats. It can import `local`.
  static func modules(in module: Module, local: Set<String>) -> [String] {
    let phone = PhoneConditions(system: .iOS26, flags: module.flags, modules: local)
    return module.sources.filter { $0.fileType == "swift" }.flatMap { path in
      let data = FileManager.default.contents(atPath: path) ?? Data()
      // A file that is refused is reported when all of it is staged, with the right line.
      return (try? StagedSource(outline(of: data), path: path, phone: phone))?.imports ?? []
    }.or([])
  }

  private static func outline(of file: Data) -> Data {
    file.withoutByteOrderMark.withUnsafeBytes { bytes in
      var outline = Data()
      for line in bytes.split(separator: 0x0A) {
        let code = line.drop { $0 == 0x20 || $0 == 0x09 }
        func starts(with word: String) -> Bool { code.starts(with: word.utf8) }
        guard
          code.first == 0x23
            ? directives.contains(where: starts)
            : openings.contains(where: starts)
              && strstr(String(decoding: code, as: UTF8.self), "import ") != nil
        else { continue }
        // A comment that opens here would never be closed.
        outline += code.prefix { $0 != 0x2F } + [0x0A]
      }
      return outline
    }
  }
}
