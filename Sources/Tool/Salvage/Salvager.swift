import Foundation
import SwiftSyntax
import VitrineModel

/// Compiles the modules, leaving out whatever cannot be built here so that the rest can be drawn.
///
/// If nothing is missing, this is one compile of each. Otherwise declarations that no subject reaches
/// go first; then each round cuts the least that removes the compiler's errors, until there are none.
final class Salvager {
  private let modules: [StagedModule]
  private let available: Set<String>
  private let announce: (String) -> Void
  private var omissions: Omissions = Omissions()
  private lazy var blame: Blame = Blame(
    declared: Set(modules.flatMap(\.sources).flatMap { $0.tree.declaredNames }))
  private var isSalvaging: Bool = false
  /// The rounds in which each error was cut.
  private var attempts: [String: Set<Int>] = [:]

  /// Errors in bodies show only once signatures are sound, and each cut can cause more.
  private static let roundLimit: Int = 40

  init(modules: [StagedModule], available: Set<String>, announce: @escaping (String) -> Void) {
    self.modules = modules
    self.available = available
    self.announce = announce
  }

  /// Returns what was left out. Throws if the source has mistakes and nothing is missing.
  func compileAll() throws -> [Problem] {
    if modules.contains(where: { module in
      module.sources.contains { !missingImports(of: $0).isEmpty }
    }) {
      dropUnreached()
    }
    for module in modules {
      for round in 1... {
        let errors = try module.compile(after: modules.prefix { $0 !== module })
        if errors.isEmpty { break }
        if !isSalvaging {
          guard try cuts(for: errors, in: module).contains(where: { $0.cause != nil }) else {
            throw BuildFailure(errors: errors)
          }
          dropUnreached()
          continue
        }
        guard round < Self.roundLimit else { throw BuildFailure(errors: errors) }
        if round == 3 {
          announce("Leaving out what cannot be built here, in \(module.name)")
        }
        try operate(on: module, errors: errors, round: round)
      }
    }
    let used = modules.flatMap(\.sources).filter(\.hasCode)
    guard isSalvaging, !used.isEmpty else { return [] }
    return omissions.problems(
      missingModules: Set(used.flatMap(missingImports)), lackingAPIs: blame.lackingAPIs)
  }

  private func missingImports(of source: StagedSource) -> [String] {
    source.imports.filter { !available.contains($0) }
  }

  private func dropUnreached() {
    isSalvaging = true
    // It must learn the project's names before any are cut.
    _ = blame
    let files = modules.flatMap { module in
      module.sources.indices.map { (module: module, index: $0) }
    }
    let mains = Set(modules.last?.sources.flatMap(\.index.mainTypes) ?? [])
    let trees = files.map { $0.module.sources[$0.index].tree }
    let entries = trees.flatMap(\.statements).compactMap {
      $0.item.asProtocol((any DeclGroupSyntax).self)
    }
    let hasMain = entries.contains { mains.contains(Declaration.typeName(of: $0)) && $0.isWidget }
    let reach = Reachability(files: trees) { node, file in
      guard files[file].module.isTarget else { return false }
      guard let group = node.asProtocol((any DeclGroupSyntax).self), !Declaration.isPreview(node)
      else { return Declaration.isPreview(node) }
      return group.inheritedNames.contains("INExtension")
        || group.inheritedNames.contains("App") && mains.contains(Declaration.typeName(of: group))
        || group.isWidget && (!hasMain || mains.contains(Declaration.typeName(of: group)))
    }
    let (unreached, inUse) = (reach.unreached, reach.filesInUse)
    for (position, file) in files.enumerated() {
      file.module.sources[file.index].apply(
        (unreached[position] ?? []).map { SourceEdit($0.parent ?? $0) })
      let source = file.module.sources[file.index]
      file.module.sources[file.index].hasCode = inUse.contains(position) || !source.exports.isEmpty
    }
    omissions.unreachedCount = unreached.values.reduce(0) { $0 + $1.count }
  }

  private struct Cut {
    let error: CompileError
    let source: Int
    let token: TokenSyntax
    let declaration: Syntax
    /// Nil for the user's own mistake.
    var cause: String?
  }

  private func cuts(for errors: [CompileError], in module: StagedModule) throws -> [Cut] {
    // A missing module that one file passes on is missing from all that import it.
    let exported = modules.prefix { $0 !== module }.map { ($0.name, $0.sources.flatMap(\.exports)) }
    let everywhere = module.sources.flatMap(\.exports)
    let elsewhere = module.sources.flatMap(missingImports).or([]).filter {
      !AppleNames.isFramework($0, on: .iOS26)
    }
    var cuts: [Cut] = []
    for (position, own) in errors.grouped(by: { $0.place?.source }) {
      guard let position else { continue }
      let source = module.sources[position]
      let tree = source.tree
      guard !tree.hasError else { throw BuildFailure(errors: own) }
      let converter = SourceLocationConverter(fileName: "", tree: tree)
      let seen =
        source.imports + everywhere + exported.filter { source.imports.contains($0.0) }.flatMap(\.1)
      let missing = seen.filter { !available.contains($0) }.or([])
      for error in own {
        guard let place = error.place,
          let token = tree.token(at: converter.position(ofLine: place.line, column: place.column))
            ?? tree.lastToken(viewMode: .sourceAccurate),
          let declaration = Declaration.around(token)
        else { continue }
        let cause = blame.cause(
          of: error, in: declaration, missing: missing, elsewhere: elsewhere, gaps: module.gaps)
        cuts.append(
          Cut(error: error, source: position, token: token, declaration: declaration, cause: cause))
      }
    }
    // One missing name sets off other errors in the same declaration.
    let causes = Dictionary(cuts.compactMap { cut in cut.cause.map { (cut.declaration.id, $0) } }) {
      first, _ in first
    }
    for index in cuts.indices
    where cuts[index].error.unknownName == nil || cuts[index].error.message.contains("member") {
      cuts[index].cause = cuts[index].cause ?? causes[cuts[index].declaration.id]
    }
    return cuts
  }

  private func operate(on module: StagedModule, errors: [CompileError], round: Int) throws {
    let cuts = try cuts(for: errors, in: module)
    guard !cuts.isEmpty else { throw BuildFailure(errors: errors) }
    // Missing types get a name first, which saves the declarations that only pass them around.
    var didStub = false
    for cut in cuts
    where cut.error.message.hasPrefix("cannot find type") && cut.token.namesTypeOfValue {
      guard let cause = cut.cause, let name = cut.error.unknownName,
        !blame.declared.contains(name) || blame.weakened[name] != nil
      else { continue }
      didStub = module.stubs.insert(name).inserted || didStub
      blame.weaken([name], by: cause)
      blame.disinherited.insert(name)
    }
    let pending = cuts.filter {
      !didStub || !module.stubs.contains($0.error.unknownName ?? "") || !$0.token.namesTypeOfValue
    }
    // While missing things are still being cut, an unexplained error may be only their echo.
    let explained = pending.filter { $0.cause != nil }
    for (position, own) in (explained.isEmpty && !didStub ? pending : explained).grouped(
      by: \.source)
    {
      let path = module.sources[position].path
      var edits: [SourceEdit] = []
      for cut in own {
        let cause = cut.cause ?? "code that has a compile error"
        let line = SourceLine(path: path, line: cut.error.place?.line ?? 0)
        // Two small cuts can undo each other, so an error that keeps coming back costs its declaration.
        let key = "\(line) \(cut.error.message)"
        let isStubborn = attempts[key, default: []].count >= 3
        attempts[key, default: []].insert(round)
        let surgery =
          isStubborn
          ? Surgery(removing: cut.declaration)
          : Surgery(at: cut.token, in: cut.declaration, error: cut.error, missingPart: cause)
        guard !edits.contains(where: { $0.range == surgery.edits[0].range }) else { continue }
        edits += surgery.edits
        blame.weaken(surgery.weakenedNames.filter(blame.declared.contains), by: cause)
        if cut.declaration.isProtocol((any DeclGroupSyntax).self) {
          blame.disinherited.formUnion(surgery.weakenedNames)
        }
        if cut.cause == nil {
          omissions.add(mistake: cut.error.message, at: line)
        } else {
          omissions.add(surgery.title, at: line, wanting: cause)
        }
      }
      module.sources[position].apply(edits)
    }
  }
}

extension DeclGroupSyntax {
  fileprivate var isWidget: Bool {
    inheritedNames.contains { $0 == "Widget" || $0 == "WidgetBundle" }
  }
}

extension TokenSyntax {
  /// False in a list of conformances, or as the type that an extension extends.
  fileprivate var namesTypeOfValue: Bool {
    let holder = parent?.parent
    // A protocol would have declared these, and one for the whole module would hide other protocols'.
    let isNested = ["Body", "Configuration", "Content", "Context", "Element", "Entry"].contains(
      text)
    return !isNested && holder?.is(InheritedTypeSyntax.self) != true
      && holder?.is(ExtensionDeclSyntax.self) != true
      && holder?.is(AttributeSyntax.self) != true
      && parent?.as(IdentifierTypeSyntax.self)?.genericArgumentClause == nil
  }
}

extension SourceFileSyntax {
  /// Types, members, variables and parameters alike.
  fileprivate var declaredNames: [String] {
    tokens(viewMode: .sourceAccurate).filter { token in
      guard case .identifier = token.tokenKind, let parent = token.parent else { return false }
      return parent.isProtocol((any NamedDeclSyntax).self)
        || parent.is(IdentifierPatternSyntax.self) || parent.is(EnumCaseElementSyntax.self)
        || parent.is(FunctionParameterSyntax.self)
    }.map(\.plainText)
  }
}
