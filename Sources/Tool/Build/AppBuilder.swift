import Foundation
import VitrineModel

/// Turns the user's modules into a library that a worker can load.
struct AppBuilder {
  let installation: Installation
  let system: SystemVersion
  let jobs: Int
  /// Hears of work that the cache could not save.
  let announce: (String) -> Void
  private let cache: BuildCache = BuildCache()

  func build(_ project: Project, standIns: [StandIn]) throws -> BuiltApp {
    let inputs = try ModuleInput.all(in: project, standIns: standIns)
    let workspaceKey = Digest.of(
      try installation.fingerprint(), "\(system)", inputs.map(\.outline).joined())
    let appKey = Digest.of([Data(workspaceKey.utf8)] + inputs.flatMap(\.contents))
    if let app = cache.app(for: appKey) { return app }

    announce("Compiling \(project.sources.count.counting("file"))")
    return try cache.withWorkspace(workspaceKey) { workspace in
      // Another run may have built it while this one waited.
      if let app = cache.app(for: appKey) { return app }
      let compiler = try Compiler(
        installation: installation, workspace: workspace, moduleCache: cache.moduleCache, jobs: jobs
      )
      let available = installation.importableModules.union(inputs.map(\.module.name))
      let standInNames = Set(inputs.filter(\.isStandIn).map(\.module.name))
      let modules = try inputs.enumerated().map { position, input in
        let phone = PhoneConditions(system: system, flags: input.module.flags, modules: available)
        return try StagedModule(
          input, phone: phone, standIns: standInNames, isTarget: position == inputs.count - 1,
          compiler: compiler)
      }

      var index = SourceIndex()
      index.problems = try Salvager(modules: modules, available: available, announce: announce)
        .compileAll()
      for module in modules { index.originals.merge(module.originals) { first, _ in first } }
      for source in modules.last?.sources ?? [] {
        index.mainTypes += source.index.mainTypes
        index.previewProviders.merge(source.index.previewProviders) { first, _ in first }
      }
      return try cache.store(index: index, for: appKey) {
        try compiler.link(modules.flatMap(\.objects), to: $0)
      }
    }
  }
}
