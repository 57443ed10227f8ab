import Foundation
import VitrineModel

/// One module's staged files in the workspace.
final class StagedModule {
  let name: String
  let isTarget: Bool
  var sources: [StagedSource]
  /// What it needs and cannot have, other than modules.
  let gaps: [String]
  /// Declarations for the types that turned out to be missing.
  var stubs: Set<String> = []
  private(set) var objects: [String] = []
  private let available: Set<String>
  private let flags: [String]
  private let cObjects: [String]
  private let compiler: Compiler
  private let folder: URL
  /// Of all that the last compile depended on.
  private var digest: String = ""
  /// What the compiler said in each round that failed, by digest: in this run, and in the one before.
  private var failures: [String: String] = [:]
  private lazy var earlierFailures: [String: String] =
    (try? JSONDecoder().decode([String: String].self, from: Data(contentsOf: failuresFile))) ?? [:]

  init(
    _ input: ModuleInput, phone: PhoneConditions, standIns: Set<String>, isTarget: Bool,
    compiler: Compiler
  ) throws {
    name = input.module.name
    self.isTarget = isTarget
    self.compiler = compiler
    available = phone.modules
    folder = compiler.workspace.appending(path: Digest.of(name))
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    sources = try Self.staging(input.files, remembering: folder.appending(path: "staged.json")) {
      try StagedSource($0, path: $1, phone: phone, standIns: standIns, keepsPreviews: isTarget)
    }
    let c = try CSources(of: input.module, in: folder, installation: compiler.installation)
    (flags, cObjects, gaps) = (input.module.flags + c.flags, c.objects, input.module.gaps + c.gaps)
  }

  /// The user's file behind each staged one.
  var originals: [String: String] {
    // Inside a macro's expansion, the compiler names a file by its module.
    let paths = sources.indices.flatMap { index in
      [file(index).path, "\(name)/\(file(index).lastPathComponent)"].map {
        ($0, sources[index].path)
      }
    }
    return Dictionary(uniqueKeysWithValues: paths)
  }

  /// Returns the errors; with none, `objects` are ready. `earlier` are the modules that it may import.
  func compile(after earlier: some Sequence<StagedModule>) throws -> [CompileError] {
    // An import brings extensions to all of a module's files, even from one that is left out.
    let imports = Set(sources.filter { !$0.hasCode }.flatMap(\.imports)).intersection(available)
    let lines =
      imports.sorted().map { "import \($0)\n" }
      + stubs.sorted().map { "public typealias `\($0)` = _Missing\n" }
    let files: [(url: URL, text: Data)] =
      [(url: folder.appending(path: "stubs.swift"), text: Data(lines.joined().utf8))]
      + sources.indices.filter { sources[$0].hasCode }.map { (file($0), sources[$0].text) }
    objects = files.map { $0.url.path + ".o" } + cObjects
    digest = Digest.of((earlier.map(\.digest) + flags).map { Data($0.utf8) } + files.map(\.text))
    func errors(in output: String) -> [CompileError] {
      CompileError.all(in: output, sources: sources.map(\.path), originals: originals)
    }

    // After an edit, salvage takes the modules before the edited one through the same rounds again.
    if let output = earlierFailures[digest] {
      failures[digest] = output
      return errors(in: output)
    }
    for file in files { try Self.update(file.url, to: file.text) }
    guard
      let output = try compiler.compile(
        files.map(\.url), module: name, flags: flags, in: folder, isImported: !isTarget)
    else {
      try JSONEncoder().encode(failures).writeWhole(to: failuresFile.path)
      return []
    }
    let found = errors(in: output)
    guard !found.isEmpty else { throw BuildFailure(compilerOutput: output) }
    // An error with no place, such as a full disk, says nothing about the source.
    if found.allSatisfy({ $0.place != nil }) { failures[digest] = output }
    return found
  }

  private var failuresFile: URL { folder.appending(path: "failures.json") }

  /// Parsing every file again would take as long as compiling the one that was edited. All else that
  /// staging depends on is in the workspace's key.
  private static func staging(
    _ files: [(path: String, text: Data)], remembering memo: URL,
    stage: (Data, _ path: String) throws -> StagedSource
  ) throws -> [StagedSource] {
    let known = try? JSONDecoder().decode([String: StagedSource].self, from: Data(contentsOf: memo))
    let keys = files.map { Digest.of([Data($0.path.utf8), $0.text]) }
    let sources = try zip(keys, files).map { try known?[$0] ?? stage($1.text, $1.path) }
    try JSONEncoder().encode(Dictionary(zip(keys, sources)) { $1 }).writeWhole(to: memo.path)
    return sources
  }

  private func file(_ index: Int) -> URL { folder.appending(path: "staged\(index).swift") }

  /// The compiler tells what changed by dates, and to the second, so a file's date counts its edits.
  private static func update(_ file: URL, to text: Data) throws {
    guard (try? Data(contentsOf: file)) != text else { return }
    let last = try? file.resourceValues(forKeys: [.contentModificationDateKey])
      .contentModificationDate
    let draft = file.appendingPathExtension("new")
    try text.write(to: draft)
    let date = (last ?? Date(timeIntervalSince1970: 0)) + 1
    try FileManager.default.setAttributes([.modificationDate: date], ofItemAtPath: draft.path)
    guard rename(draft.path, file.path) == 0 else { throw Failure("cannot write \(file.path)") }
  }
}
