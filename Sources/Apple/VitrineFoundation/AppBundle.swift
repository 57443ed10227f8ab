internal import Synchronization
package import VitrineModel

/// One of the running app's bundles. Its folder of copies is made only if the app asks for it.
package final class AppBundle: Sendable {
  /// Nil for the main bundle.
  let module: String?
  let translations: Translations
  private let contents: ResourceBundle
  private let copy: Mutex<Bundle?> = Mutex(nil)

  private static let all: Mutex<[String?: AppBundle]> = Mutex([
    nil: AppBundle(ResourceBundle(), module: nil)
  ])
  private static let home: URL = ScratchHome.bundles

  private init(_ contents: ResourceBundle, module: String?) {
    self.contents = contents
    self.module = module
    translations = Translations(
      files: contents.files, developmentLanguage: contents.developmentLanguage)
  }

  package static func use(_ resources: Resources) {
    all.withLock {
      $0 = [nil: AppBundle(resources.main, module: nil)]
      for (module, contents) in resources.modules {
        $0[module] = AppBundle(contents, module: module)
      }
    }
  }

  /// The module whose assets a bundle holds, or nil for the main bundle's.
  package static func module(of bundle: Bundle?) -> String? {
    bundle.flatMap { at($0.bundleURL) }?.module
  }

  /// Code without a bundle of its own belongs to the main one.
  static func of(module: String?) -> AppBundle {
    all.withLock { $0[module] ?? $0[nil]! }
  }

  static func identified(by identifier: String) -> AppBundle? {
    let matches = all.withLock { $0.values.filter { $0.contents.identifier == identifier } }
    return matches.min { $0.module ?? "" < $1.module ?? "" }
  }

  static func at(_ url: URL) -> AppBundle? {
    let path = url.path
    return all.withLock { $0.values.first { $0.folder.path == path } }
  }

  var bundle: Bundle {
    copy.withLock {
      if let bundle = $0 { return bundle }
      fillFolder()
      let bundle = Bundle(url: folder) ?? .stockMain
      $0 = bundle
      return bundle
    }
  }

  private var folder: URL { Self.home.appending(path: module.map { "\($0).bundle" } ?? "App.app") }

  private func fillFolder() {
    let manager = FileManager.default
    // A string catalog's languages have folders too, which apps open to choose a language.
    for name in [""] + translations.languages.map({ "\($0).lproj" }) {
      try? manager.createDirectory(
        at: folder.appending(path: name), withIntermediateDirectories: true)
    }
    try? PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
      .write(to: folder.appending(path: "Info.plist"))
    for file in contents.files.map({ URL(filePath: $0) }) {
      let place = Translations.language(of: file).map { "\($0).lproj/" } ?? ""
      let target = folder.appending(path: place + file.lastPathComponent)
      let isLanguage = file.pathExtension == "lproj"
      for (source, target) in isLanguage
        ? file.children.map({ ($0, target.appending(path: $0.lastPathComponent)) })
        : [(file, target)]
      // The first file of a name stays.
      where !manager.fileExists(atPath: target.path) {
        do {
          try manager.copyItem(at: source.resolvingSymlinksInPath(), to: target)
        } catch {
          Approximation.unreadableAsset.note("\(source.lastPathComponent): it cannot be opened")
        }
      }
    }
  }

  private var info: [String: Any] {
    let loose = contents.files.first { $0.hasSuffix("/Info.plist") }
    var info: [String: Any] = [:]
    if let data = contents.infoPlist ?? loose.flatMap(FileManager.default.contents) {
      let read = try? PropertyListSerialization.propertyList(from: data, format: nil)
      if read == nil { Approximation.unreadableAsset.note("Info.plist: it is not a property list") }
      info = read as? [String: Any] ?? [:]
    }
    if let identifier = contents.identifier { info["CFBundleIdentifier"] = identifier }
    info["CFBundleDevelopmentRegion"] = contents.developmentLanguage
    return info
  }
}

extension URL {
  /// What the folder holds, in order of name.
  var children: [URL] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted().map {
      appending(path: $0)
    }
  }
}
