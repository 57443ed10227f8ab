internal import VitrineModel

// These hide Foundation's members, which know neither the app's bundles nor the run's language.

extension Bundle {
  @_disfavoredOverload
  public static var main: Bundle { AppBundle.of(module: nil).bundle }

  /// What the generated `Bundle.module` returns.
  public static func _ofModule(_ name: String) -> Bundle { AppBundle.of(module: name).bundle }

  @_disfavoredOverload
  public convenience init(for aClass: AnyClass) {
    self.init(existing: ._ofModule(String(String(reflecting: aClass).prefix { $0 != "." })))
  }

  @_disfavoredOverload
  public convenience init?(identifier: String) {
    guard let match = AppBundle.identified(by: identifier) else { return nil }
    self.init(existing: match.bundle)
  }

  @_disfavoredOverload
  public var preferredLocalizations: [String] {
    Array(Translations.of(bundleURL).languages(for: .current).prefix(1))
  }

  @_disfavoredOverload
  public static func preferredLocalizations(from localizations: [String]) -> [String] {
    let matches = Translations.matches(for: .current, among: Set(localizations))
    return Array((matches + localizations.filter { $0 == "en" } + localizations).prefix(1))
  }

  @_disfavoredOverload
  public func object(forInfoDictionaryKey key: String) -> Any? {
    let translation = Translations.of(bundleURL).lookUp(key, table: "InfoPlist", locale: .current)
    return translation?.format ?? infoDictionary?[key]
  }

  @_disfavoredOverload
  public func localizedString(forKey key: String, value: String?, table tableName: String?)
    -> String
  {
    Translations.of(bundleURL).lookUp(key, table: tableName, locale: .current)?.format
      ?? value.flatMap { $0.isEmpty ? nil : $0 } ?? key
  }

  @_disfavoredOverload
  public func url(forResource name: String?, withExtension ext: String?) -> URL? {
    resource(name, ext, in: nil)
  }

  @_disfavoredOverload
  public func url(
    forResource name: String?, withExtension ext: String?, subdirectory subpath: String?
  ) -> URL? {
    resource(name, ext, in: subpath)
  }

  @_disfavoredOverload
  public func path(forResource name: String?, ofType ext: String?) -> String? {
    resource(name, ext, in: nil)?.path
  }

  @_disfavoredOverload
  public func path(forResource name: String?, ofType ext: String?, inDirectory subpath: String?)
    -> String?
  {
    resource(name, ext, in: subpath)?.path
  }

  /// A file for all languages comes before one for the run's.
  private func resource(_ name: String?, _ ext: String?, in subpath: String?) -> URL? {
    if let name, !name.isEmpty {
      let ext = (ext ?? "").trimmingPrefix(".")
      let path = "\(subpath ?? "")/\(name)\(ext.isEmpty ? "" : ".")\(ext)"
      if let file = bundleURL.descendant(spelledLike: path) { return file }
      for language in Translations.of(bundleURL).languages(for: .current) {
        if let file = bundleURL.descendant(spelledLike: "\(language).lproj/\(path)") { return file }
      }
    }
    return url(forResource: name, withExtension: ext, subdirectory: subpath, localization: nil)
  }
}

/// Only a protocol's initialiser can return an object that exists, and bundles compare by identity.
private protocol ExistingBundle {}

extension Bundle: ExistingBundle {}

extension ExistingBundle {
  fileprivate init(existing bundle: Bundle) { self = bundle as! Self }
}
