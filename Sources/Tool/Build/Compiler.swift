import Foundation
import VitrineModel

/// Runs the Swift compiler and the linker on staged files.
struct Compiler {
  let installation: Installation
  let workspace: URL
  let moduleCache: String
  let jobs: Int

  /// Recompiles only the files that changed and those that depend on them, each to an object beside
  /// it. Returns what the compiler said if it failed.
  func compile(_ sources: [URL], module: String, flags: [String], in folder: URL, isImported: Bool)
    throws -> String?
  {
    var outputs: [String: [String: String]] = [
      "": ["swift-dependencies": folder.appending(path: "module.swiftdeps").path]
    ]
    for source in sources {
      outputs[source.path] = [
        "object": source.path + ".o", "swift-dependencies": source.path + "deps",
      ]
    }
    let (outputMap, list) = (
      folder.appending(path: "outputs.json"), folder.appending(path: "sources.txt")
    )
    try JSONEncoder().encode(outputs).write(to: outputMap)
    try Data(sources.map(\.path.literal).joined(separator: "\n").utf8).write(to: list)
    let arguments = [
      [
        "-c", "-incremental", "-enable-batch-mode", "-j\(jobs)", "-output-file-map", outputMap.path,
      ],
      ["-module-name", module, "-parse-as-library"], flags,
      isImported
        ? [
          "-emit-module", "-emit-module-path",
          workspace.appending(path: "\(module).swiftmodule").path,
        ] : [],
      ["-Onone", "-gline-tables-only"],
      ["-suppress-warnings", "-diagnostic-style", "llvm", "-continue-building-after-errors"],
      ["-I", workspace.path, "-I", installation.modules, "-module-cache-path", moduleCache],
      ["-load-plugin-executable", installation.macros + "#VitrineMacros"],
      // On iOS, importing Foundation is enough for URLSession and the like.
      ["-Xfrontend", "-import-module", "-Xfrontend", "CoreGraphics"],
      ["@" + list.path],
    ]
    // After a kill, objects may be newer than the record of what they were compiled against.
    let marker = folder.appending(path: "unfinished").path
    if unlink(marker) == 0 { unlink(folder.appending(path: "module.priors").path) }
    try Data().writeWhole(to: marker)
    let run = try ChildProcess.run(installation.tool("swiftc"), Array(arguments.joined()))
    if case .exited = run.ending { unlink(marker) }
    return run.ending.isSuccess ? nil : String(decoding: run.output + run.errors, as: UTF8.self)
  }

  /// Apple's modules and Foundation are left undefined: the worker has them loaded.
  func link(_ objects: [String], to library: String) throws {
    let arguments = [
      ["-shared", "--eh-frame-hdr", "-Bsymbolic", "-o", library, installation.runtimeStartFile],
      // With a mapped file, a full disk would crash the linker.
      ["--no-mmap-output-file"], objects,
      AppLandmark.allCases.map { "--defsym=\($0.rawValue)=\($0.linkerSymbol)" },
      [
        "-L", installation.runtimeLibraries, "-rpath", installation.runtimeLibraries, "--as-needed",
      ],
      ["swiftSwiftOnoneSupport", "swiftObservation", "swiftRegexBuilder", "FoundationXML"].map {
        "-l\($0)"
      },
    ]
    let run = try ChildProcess.run(installation.tool("ld.lld"), Array(arguments.joined()))
    guard run.ending.isSuccess else {
      throw Failure("linking failed: \(String(decoding: run.errors, as: UTF8.self))")
    }
  }
}
