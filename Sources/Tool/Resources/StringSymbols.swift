import Foundation
import VitrineModel

/// The members that Xcode 26 makes for the strings that were added to a catalog by hand.
enum StringSymbols {
  /// `bundle` is an expression. A catalog that cannot be read is reported when the app runs.
  static func group(for files: [String], bundle: String) -> SymbolGroup {
    let catalogs = files.filter { $0.fileType == "xcstrings" }.map { URL(filePath: $0) }
    let members = catalogs.flatMap { file -> [SymbolGroup.Member] in
      guard let catalog = try? StringCatalog(contentsOf: file) else { return [] }
      let table = file.deletingPathExtension().lastPathComponent
      return catalog.strings.filter { $0.value.extractionState == "manual" }
        .sorted { $0.key < $1.key }.compactMap {
          member(
            for: $0.key, wording: $0.value.localizations?[catalog.sourceLanguage], table: table,
            bundle: bundle)
        }
    }
    return SymbolGroup(
      extending: "VitrineFoundation.LocalizedStringResource", owners: ["LocalizedStringResource"],
      members: members)
  }

  private static func member(
    for key: String, wording: StringCatalog.Wording?, table: String, bundle: String
  ) -> SymbolGroup.Member? {
    let words = FormatString.tokens(in: key).map {
      if case .literal(let own) = $0 { own } else { " " }
    }
    guard let name = SymbolGroup.memberName(for: words.joined()) else { return nil }
    let arguments = arguments(of: wording, key: key).enumerated()
    let list = arguments.map { "\($1.label.map { "`\($0)`" } ?? "_") a\($0): \($1.type)" }
    let fallback =
      list.isEmpty ? key.literal : "\"\(arguments.map { "\\(a\($0.offset))" }.joined())\""
    let type = "VitrineFoundation.LocalizedStringResource"
    let body = """
      \(type) { \(type)(\(key.literal), defaultValue: \(fallback), \
      table: \(table.literal), bundle: .atURL(Foundation.Bundle\(bundle).bundleURL)) }
      """
    return SymbolGroup.Member(
      namespace: table == "Localizable" ? [] : [SymbolGroup.typeName(for: table) ?? "_Table"],
      name: name, kind: list.isEmpty ? "var" : "func",
      rest: list.isEmpty ? ": \(body)" : "(\(list.joined(separator: ", "))) -> \(body)")
  }

  private static func arguments(of wording: StringCatalog.Wording?, key: String)
    -> [(label: String?, type: String)]
  {
    func general(_ wording: StringCatalog.Wording?) -> String? {
      wording.flatMap { $0.stringUnit?.value ?? general($0.variations?.values.first?["other"]) }
    }
    var found: [Int: (label: String?, type: String)] = [:]
    for token in FormatString.tokens(in: general(wording) ?? key) {
      switch token {
      case .literal: break
      case .placeholder(let position, let label, let specifier):
        found[position ?? found.count] = (label, type(for: specifier))
      case .variable(let position, let name):
        let substitution = wording?.substitutions?[name]
        found[substitution?.argNum.map { $0 - 1 } ?? position ?? found.count] = (
          SymbolGroup.memberName(for: name),
          type(for: "%" + (substitution?.formatSpecifier ?? "lld"))
        )
      }
    }
    return found.sorted { $0.key < $1.key }.map(\.value)
  }

  private static func type(for specifier: String) -> String {
    let isLong = specifier.contains("l")
    return switch specifier.last {
    case "d", "i": isLong ? "Int" : "Int32"
    case "u", "x", "X", "o": isLong ? "UInt" : "UInt32"
    case "f", "e", "g": isLong ? "Double" : "Float"
    default: "String"
    }
  }
}
