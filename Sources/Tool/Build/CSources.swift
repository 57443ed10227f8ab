import Foundation
import VitrineModel

/// A module's C files, compiled, and as much of its bridging header as is plain C.
struct CSources {
  private(set) var objects: [String] = []
  /// For the Swift compiler.
  private(set) var flags: [String] = []
  /// The files that are not plain C.
  private(set) var gaps: [String] = []

  /// Headers that C code often imports only for the standard types.
  private static let umbrellas: [String] = ["Foundation", "CoreFoundation"]

  init(of module: Module, in folder: URL, installation: Installation) throws {
    guard module.bridgingHeader != nil || !module.cSources.isEmpty else { return }
    for name in Self.umbrellas {
      let headers = folder.appending(path: "include/\(name)")
      try FileManager.default.createDirectory(at: headers, withIntermediateDirectories: true)
      let standard = ["math", "stdbool", "stdint", "stdio", "stdlib", "string"].map {
        "#include <\($0).h>\n"
      }
      try Data(standard.joined().utf8).write(to: headers.appending(path: "\(name).h"))
    }
    let search =
      (Self.folders(of: module).map { ["-iquote", $0, "-idirafter", $0] } + [
        ["-I", folder.path + "/include"]
      ]).flatMap { $0 }
    func clang(_ arguments: String...) throws -> Bool {
      try ChildProcess.run(
        installation.tool("clang"), ["-x", "c", "-w", "-fPIC"] + search + arguments
      ).ending.isSuccess
    }

    for (number, source) in module.cSources.enumerated() {
      let object = folder.appending(path: "c\(number).o").path
      if try clang("-c", source, "-o", object) {
        objects.append(object)
      } else {
        gaps.append(URL(filePath: source).lastPathComponent)
      }
    }
    guard let header = module.bridgingHeader,
      let data = FileManager.default.contents(atPath: header)
    else { return }
    // The name changes with the headers, since an incremental build would not notice them.
    let contents = Self.files(of: module).compactMap(FileManager.default.contents)
    let staged = folder.appending(path: "\(Digest.of(contents)).h")
    func isPlainC(_ lines: [Substring]) throws -> Bool {
      try Data(lines.joined(separator: "\n").utf8).write(to: staged)
      return try clang("-fsyntax-only", staged.path)
    }
    var lines = String(decoding: data.withoutByteOrderMark, as: UTF8.self).split(
      whereSeparator: \.isNewline)
    if try !isPlainC(lines) {
      gaps.append("the Objective-C in \(URL(filePath: header).lastPathComponent)")
      lines = try lines.filter { try !Self.isInclusion($0) || isPlainC([$0]) }
      if try !isPlainC(lines), try !isPlainC(lines.filter(Self.isInclusion)) { return }
    }
    flags =
      ["-import-objc-header", staged.path, "-disable-bridging-pch"]
      + search.flatMap { ["-Xcc", $0] }
  }

  /// The files whose contents decide what the C compiles to: its own, and whatever they include.
  static func files(of module: Module) -> [String] {
    var files = module.cSources + [module.bridgingHeader].compactMap { $0 }
    let search = folders(of: module)
    var (known, next) = (Set(files), 0)
    while next < files.count {
      let file = files[next]
      let lines = ((try? Disk.text(of: file)) ?? "").split(separator: "\n")
      for line in lines where line.utf8.contains(0x23) && isInclusion(line) {
        guard let name = line.split(whereSeparator: "\"<>".contains).dropFirst().first else {
          continue
        }
        files += ([file.parentFolder] + search).map { $0.joining(String(name)) }
          .filter { FileManager.default.fileExists(atPath: $0) && known.insert($0).inserted }
      }
      next += 1
    }
    return files
  }

  private static func folders(of module: Module) -> [String] {
    let own = ([module.bridgingHeader].compactMap { $0 } + module.cSources).map {
      URL(filePath: $0).deletingLastPathComponent().path
    }
    return (own + module.headerFolders).grouped { $0 }.map(\.key)
  }

  private static func isInclusion(_ line: Substring) -> Bool {
    ["#import", "#include", "@import"].contains(where: line.filter { !$0.isWhitespace }.hasPrefix)
  }
}
