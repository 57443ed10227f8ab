internal import VitrineModel

/// Reads the three kinds of string table.
enum StringsFile {
  static let kinds: Set<String> = ["strings", "stringsdict", "xcstrings"]

  /// By language and key. A string catalog names its own languages.
  static func phrases(in file: URL, language: String) throws(Failure) -> [String: [String: Phrase]]
  {
    guard let data = FileManager.default.contents(atPath: file.path) else {
      throw Failure("it cannot be opened")
    }
    if file.pathExtension.lowercased() == "xcstrings" {
      guard let catalog = try? StringCatalog(contentsOf: file) else {
        throw Failure("it is not a valid string catalog")
      }
      return phrases(in: catalog)
    }
    // An empty table may still have a byte-order mark.
    if Set(data.prefix(4)).isSubset(of: [0xEF, 0xBB, 0xBF, 0xFE, 0xFF]) { return [:] }
    guard
      let entries = try? PropertyListSerialization.propertyList(from: data, format: nil)
        as? [String: Any]
    else { throw Failure("it is not a valid table of strings") }
    return [language: entries.compactMapValues(phrase(fromPropertyList:))]
  }

  private static func phrases(in catalog: StringCatalog) -> [String: [String: Phrase]] {
    var phrases: [String: [String: Phrase]] = [catalog.sourceLanguage: [:]]
    for (key, entry) in catalog.strings {
      for (language, wording) in entry.localizations ?? [:] {
        phrases[language, default: [:]][key] = phrase(from: wording, placeholder: nil)
      }
    }
    return phrases
  }

  /// `placeholder` is what `%arg` stands for inside a substitution.
  private static func phrase(from wording: StringCatalog.Wording, placeholder: String?) -> Phrase? {
    func cases(_ kind: String) -> [String: Phrase]? {
      wording.variations?[kind]?.compactMapValues { phrase(from: $0, placeholder: placeholder) }
    }
    let words = wording.stringUnit.map { unit in
      placeholder.map { unit.value.replacingOccurrences(of: "%arg", with: $0) } ?? unit.value
    }
    guard
      let form = cases("device").map(Phrase.Form.device) ?? cases("plural").map(Phrase.Form.plural)
        ?? words.map(Phrase.Form.words)
    else { return nil }
    let variables = wording.substitutions?.compactMapValues {
      let position = $0.argNum.map { "\($0)$" } ?? ""
      return phrase(from: $0, placeholder: "%\(position)\($0.formatSpecifier ?? "lld")")
    }
    return Phrase(form: form, variables: variables ?? [:], argument: wording.argNum.map { $0 &- 1 })
  }

  private static func phrase(fromPropertyList value: Any) -> Phrase? {
    if let words = value as? String { return Phrase(form: .words(words)) }
    guard let entry = value as? [String: Any] else { return nil }
    func cases(_ value: Any?) -> [String: Phrase]? {
      (value as? [String: Any])?.filter { !$0.key.hasPrefix("NSString") }
        .compactMapValues(phrase(fromPropertyList:))
    }
    if let format = entry["NSStringLocalizedFormatKey"] as? String {
      return Phrase(form: .words(format), variables: cases(entry) ?? [:])
    }
    if let devices = cases(entry["NSStringDeviceSpecificRuleType"]) {
      return Phrase(form: .device(devices))
    }
    if let widths = cases(entry["NSStringVariableWidthRuleType"]) {
      return widths.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }?.value
    }
    return cases(entry).map { Phrase(form: .plural($0)) }
  }
}
