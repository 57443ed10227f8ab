import Foundation
import VitrineModel

/// Fills in a widget's intent, as its settings sheet would.
@MainActor
struct SettingsSheet {
  let fields: [SettingField]
  /// Nil cuts no list short.
  let family: Family?

  /// Sets what the person chose and leaves the rest at its default. Returns remarks for them.
  func fill(with assignments: [Assignment]) async throws -> [String] {
    var remarks: [String] = []
    // In order, since a parameter's options and default may depend on those before it.
    for field in fields {
      let typed = assignments.last { $0.name == field.setting.name }
      let values =
        if let typed { try await choices(for: typed, in: field) } else {
          await Self.suggestedDefault(of: field)
        }
      if typed != nil || !values.isEmpty { field.write(values) }
      if let family, let size = field.setting.sizes[family], field.read().count > size {
        if typed != nil {
          remarks.append(
            "\(family.rawValue) takes only the first \(size) of '\(field.setting.name)'")
        }
        field.write(Array(field.read().prefix(max(size, 0))))
      }
    }
    return remarks
  }

  /// Throws if a setting that was just chosen is on the sheet of none of these families.
  func requireShown(_ assignments: [Assignment], inAnyOf families: [Family]) throws(Failure) {
    for field in fields
    where assignments.contains(where: { $0.name == field.setting.name })
      && !families.contains(where: field.isShown)
    {
      throw Failure(
        "'\(field.setting.name)' can be set only when \(field.setting.condition ?? "it is shown")")
    }
  }

  /// The settings with their defaults, once filled, and their options.
  func described() async -> (settings: [Setting], remarks: [String]) {
    var (settings, remarks) = ([Setting](), [String]())
    for field in fields {
      var setting = field.setting
      setting.defaults = field.read().map(\.id)
      do {
        setting.options = try await Self.options(of: field)?.map(\.words)
      } catch {
        remarks.append("\(error)")
      }
      settings.append(setting)
    }
    return (settings, remarks)
  }

  /// The rows that the sheet shows as it stands.
  func rows(in family: Family) async -> (rows: [SettingRow], remarks: [String]) {
    var (rows, remarks) = ([SettingRow](), [String]())
    for field in fields where field.isShown(family) {
      var options: [Choice]?
      do { options = try await Self.options(of: field) } catch { remarks.append("\(error)") }
      rows.append(SettingRow(field.setting, family: family, values: field.read(), options: options))
    }
    return (rows, remarks)
  }

  private func choices(for typed: Assignment, in field: SettingField) async throws -> [Choice] {
    let setting = field.setting
    let items =
      typed.chosen
      ?? (setting.isList
        ? typed.value.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
        : [typed.value])
    if let most = setting.sizes.values.max(), items.count > most, typed.chosen == nil {
      throw Failure("'\(setting.name)' takes at most \(most), not \(items.count)")
    }
    let options = try await Self.options(of: field)
    var choices: [Choice] = []
    for item in items {
      let listed =
        options?.first { $0.id == item }
        ?? options?.first { [$0.id, $0.title].contains { $0.lowercased() == item.lowercased() } }
      let choice = if let listed { listed } else { try await Self.parse(item, in: field) }
      guard let choice, setting.range?.contains(Double(choice.id) ?? .nan) != false else {
        if typed.chosen != nil { continue }
        throw Failure(
          "'\(setting.name)' cannot be '\(item)'; \(Self.validValues(of: setting, options: options))"
        )
      }
      choices.append(choice)
    }
    return choices
  }

  private static func validValues(of setting: Setting, options: [Choice]?) -> String {
    if let options {
      return options.isEmpty
        ? "its query offers nothing"
        : "choose from \(options.prefix(50).map(\.words).joined(separator: ", "))\(options.count > 50 ? ", …" : "")"
    }
    return PlainValue(rawValue: setting.type).map {
      "give \($0.words)\(setting.rangeWords.map { " \($0)" } ?? "")"
    }
      ?? "Vitrine cannot set a \(setting.type)"
  }

  private static func options(of field: SettingField) async throws(Failure) -> [Choice]? {
    do { return try await field.options() } catch {
      throw Failure("the options of '\(field.setting.name)' are not available: \(error)")
    }
  }

  private static func parse(_ item: String, in field: SettingField) async throws -> Choice? {
    try await field.parse(item)
  }
  private static func suggestedDefault(of field: SettingField) async -> [Choice] {
    (try? await field.suggestedDefault()) ?? []
  }
}
