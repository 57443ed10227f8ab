import Foundation
import VitrineModel

/// `vitrine.json`. Its keys are the options' names, so it needs no table of its own.
struct ProjectFile {
  static let name: String = "vitrine.json"
  static let switchName: String = "--no-config"

  private let path: String
  private let entries: [String: JSONValue]

  /// The one in or beside the first path, or else the one in the current folder.
  init?(near paths: [String]) throws {
    let current = FileManager.default.currentDirectoryPath
    let folders =
      paths.prefix(1).map(current.joining).flatMap { [$0, $0.parentFolder] } + [current]
    guard
      let path = folders.map({ $0.joining(Self.name) }).first(where: FileManager.default.fileExists)
    else { return nil }
    self.path = path
    guard case .object(let entries) = try JSONValue(contentsOf: path) else {
      throw Disk.unreadable(path, "it must hold an object, such as {\"text-size\": \"all\"}")
    }
    self.entries = entries
  }

  /// Sets those of the command's options that were not typed.
  func fill(_ options: inout Options, for command: Command) throws(Failure) {
    do {
      let values = try values(for: command)
      let typedPaths = options.paths.map(FileManager.default.currentDirectoryPath.joining)
      if let paths = values["paths"], typedPaths.isEmpty || typedPaths == [path.parentFolder] {
        options.paths = try paths.words(for: "paths").map(resolved)
      }
      for option in Option.all
      where option.commands.contains(command) && !options.typed.contains(option.name) {
        for value in try values[option.key].map({ try arguments($0, for: option) }) ?? [] {
          try option.give(value, to: &options)
        }
      }
    } catch {
      throw Failure("\(Terminal.shortened(path)): \(error)")
    }
  }

  /// The top level, overlaid with the command's own section. Every key in the file is checked.
  private func values(for command: Command) throws(Failure) -> [String: JSONValue] {
    let sections = Command.allCases.filter(\.opensProject).grouped(by: \.firstWord)
    var values = try Self.checked(
      entries, among: Self.keys(for: Command.allCases) + sections.map(\.key))
    for (name, commands) in sections {
      guard let section = values[name] else { continue }
      guard case .object(let entries) = section else {
        throw Failure("'\(name)' needs an object of options")
      }
      let own = try Self.checked(entries, among: Self.keys(for: commands), in: name)
      if commands.contains(command) { values.merge(own) { $1 } }
    }
    return values
  }

  private static func keys(for commands: [Command]) -> [String] {
    ["paths"]
      + Option.all.filter { $0.name != switchName && !$0.commands.isDisjoint(with: commands) }.map(
        \.key)
  }

  /// Under their proper spellings, since "textSize" is as good as "text-size".
  private static func checked(
    _ entries: [String: JSONValue], among keys: [String], in section: String? = nil
  )
    throws(Failure) -> [String: JSONValue]
  {
    var values: [String: JSONValue] = [:]
    for (typed, value) in entries.sorted(by: { $0.key < $1.key }) {
      let key = try Spelling.choose(
        typed, from: keys, named: { $0 }, as: section.map { "\($0) key" } ?? "key")
      guard values.updateValue(value, forKey: key) == nil else {
        throw Failure("'\(key)' is given twice")
      }
    }
    return values
  }

  /// What would be typed after the option, once for each time that it would be typed.
  private func arguments(_ value: JSONValue, for option: Option) throws(Failure) -> [String] {
    guard let placeholder = option.placeholder else {
      guard case .boolean(let isOn) = value else {
        throw Failure("'\(option.key)' needs true or false")
      }
      return isOn ? [""] : []
    }
    let words = try value.words(for: option.key)
    guard placeholder.hasSuffix("DIR") || placeholder.hasSuffix("FILE") else { return words }
    return words.map { word in
      let name = placeholder == "DIR" ? nil : word.firstIndex(of: "=").map { word[...$0] }
      return (name ?? "") + resolved(String(word.dropFirst(name?.count ?? 0)))
    }
  }

  /// Paths in the file start from its folder.
  private func resolved(_ relative: String) -> String {
    Terminal.shortened(path.parentFolder.joining(relative))
  }
}

extension Option {
  fileprivate var key: String { String(name.dropFirst(2)) }
}
