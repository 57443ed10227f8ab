import Foundation

/// One Swift module of the user's, as Xcode or SwiftPM would compile it. Paths are absolute.
struct Module {
  var name: String
  /// Swift files and `.intentdefinition` files.
  var sources: [String] = []
  /// The language mode, conditions, features and default isolation, as `swiftc` takes them.
  var flags: [String] = ["-swift-version", "5", "-D", "DEBUG", "-enable-bare-slash-regex"]
  var bridgingHeader: String?
  var headerFolders: [String] = []
  var cSources: [String] = []
  /// What the module needs and cannot have here, in words: Objective-C files, a Core Data model,
  /// a file that a build script would write. Code that fails for want of these is left out.
  var gaps: [String] = []
  /// Only a package's target gets `Bundle.module`.
  var isPackageTarget: Bool = false
  /// Whether Xcode would write `ColorResource.name`, `Color.name`, and symbols for a string catalog.
  var hasAssetSymbols: Bool = true
  var hasAssetSymbolExtensions: Bool = true
  var hasStringSymbols: Bool = true

  init(name: String) {
    self.name = name
  }
}

extension String {
  /// The module name that Xcode and SwiftPM make of a target's name.
  var asModuleName: String {
    String(enumerated().map { $1.isLetter || ($1.isNumber && $0 > 0) ? $1 : "_" })
  }
}
