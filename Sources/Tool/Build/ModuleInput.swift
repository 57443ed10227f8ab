import Foundation
import VitrineModel

/// A module with the contents of its files, read once for both the cache's key and the build.
struct ModuleInput {
  private(set) var module: Module
  private(set) var files: [(path: String, text: Data)]
  private(set) var isStandIn: Bool = false

  /// Changes when the module's make-up does, but not when a file is edited.
  var outline: String { ([module.name] + module.flags + files.map(\.path)).joined(separator: "\0") }

  /// Everything that the compiled module depends on.
  var contents: [Data] {
    files.map(\.text) + (module.gaps + module.headerFolders).map { Data($0.utf8) }
      + CSources.files(of: module).map {
        Data($0.utf8) + (FileManager.default.contents(atPath: $0) ?? Data())
      }
  }

  private init(_ module: Module) throws {
    self.module = module
    files = try module.sources.sorted().map { ($0, try Self.source(at: $0)) }
  }

  private mutating func addGeneratedSources(for bundle: ResourceBundle, isMainBundle: Bool) {
    let declared = Set(
      files.flatMap { GeneratedSources.declaredNames(in: String(decoding: $0.text, as: UTF8.self)) }
    )
    files += GeneratedSources.files(
      for: module, bundle: bundle, isMainBundle: isMainBundle, declared: declared
    )
    .sorted { $0.key < $1.key }.map { ("/\(module.name)/\($0)", Data($1.utf8)) }
  }

  static func all(in project: Project, standIns: [StandIn]) throws -> [ModuleInput] {
    var inputs = try project.modules.map(ModuleInput.init)
    for index in inputs.indices {
      let own = project.resources.modules[inputs[index].module.name]
      guard let bundle = own ?? (index == inputs.count - 1 ? project.resources.main : nil) else {
        continue
      }
      inputs[index].addGeneratedSources(for: bundle, isMainBundle: own == nil)
    }
    for (name, own) in standIns.grouped(by: \.name) {
      var module = Module(name: name)
      module.sources = own.map(\.path)
      var input = try ModuleInput(module)
      for index in inputs.indices {
        inputs[index].files.removeAll { module.sources.contains($0.path) }
      }
      guard try inputs.contains(where: { try $0.imports(name) }) else {
        inputs[inputs.count - 1].files += input.files
        continue
      }
      input.isStandIn = true
      input.module.flags.append("-enable-testing")
      // It may also replace one of the project's own modules, and then takes its place in the order.
      let replaced = inputs.dropLast().firstIndex { $0.module.name == name }
      inputs.replaceSubrange(replaced.map { $0..<$0 + 1 } ?? 0..<0, with: [input])
    }
    return inputs
  }

  private func imports(_ name: String) throws -> Bool {
    try files.contains { file in
      try file.text.contains(name.utf8)
        && StagedSource(
          file.text, path: file.path,
          phone: PhoneConditions(system: .iOS26, flags: module.flags, modules: [name])
        ).imports.contains(name)
    }
  }

  private static func source(at path: String) throws(Failure) -> Data {
    guard let data = FileManager.default.contents(atPath: path) else {
      throw Failure("cannot read '\(Terminal.shortened(path))'")
    }
    if path.fileType == "intentdefinition" {
      do {
        return Data(try IntentDefinition(data).swiftSource.utf8)
      } catch {
        throw Failure("cannot use '\(Terminal.shortened(path))': \(error)")
      }
    }
    guard String(validating: data, as: UTF8.self) != nil else {
      throw Failure("'\(Terminal.shortened(path))' is not UTF-8, as Swift source must be")
    }
    return data
  }
}
