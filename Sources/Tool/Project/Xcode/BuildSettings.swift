import Foundation
import VitrineModel

/// A target's settings for a debug build on an iPhone.
struct BuildSettings {
  /// Each setting's assignments, from the weakest to the strongest.
  private var assignments: [String: [String]] = [:]
  private let configuration: String
  private(set) var notes: [Problem] = []

  /// Settings that each name the next twice would never end. References past this stay as written.
  private static let referenceLimit: Int = 2000

  init(configuration: String, defaults: [String: String]) {
    self.configuration = configuration
    assignments = defaults.mapValues { [$0] }
    assignments["CONFIGURATION"] = [configuration]
  }

  /// Empty if it is not set.
  subscript(name: String) -> String {
    var budget = Self.referenceLimit
    return value(of: name, depths: [:], budget: &budget)
  }

  var names: [String] { assignments.keys.sorted() }

  func isOn(_ name: String) -> Bool { self[name] == "YES" }

  /// The value split as a shell would split it.
  func words(_ name: String) -> [String] {
    var words = [""]
    var quote: Character?
    for character in self[name] {
      switch character {
      case quote: quote = nil
      case "\"" where quote == nil, "'" where quote == nil: quote = character
      case " " where quote == nil && words.last?.last == "\\":
        words[words.count - 1] = words[words.count - 1].dropLast() + " "
      case _ where character.isWhitespace && quote == nil: words.append("")
      default: words[words.count - 1].append(character)
      }
    }
    return words.filter { !$0.isEmpty }
  }

  func expand(_ text: String) -> String {
    var budget = Self.referenceLimit
    return expand(text, for: nil, depths: [:], budget: &budget)
  }

  /// Adds a `buildSettings` table, in which a key with conditions outranks the plain one.
  mutating func add(_ table: [String: Any]) {
    for (key, value) in table.sorted(by: { $0.key < $1.key }) {
      assign(value as? String ?? (value as? [String] ?? []).joined(separator: " "), to: key)
    }
  }

  /// Adds an `.xcconfig` file and those that it includes.
  mutating func add(file path: String, listedBy owner: String, including chain: [String] = [])
    throws(Failure)
  {
    guard let path = Disk.find(path) else {
      // CocoaPods' files only say where pods are, and those are not built here.
      guard !path.contains("/Pods/") else { return }
      let message =
        "\(owner) lists '\(Terminal.shortened(path))', but there is no such file; its settings are left out"
      return notes.append(Problem(.note, subject: nil, message: message))
    }
    guard !chain.contains(path) else { return }
    for line in try Disk.text(of: path).split(separator: "\n") {
      let line = line.trimmingCharacters(in: .whitespaces)
      if line.hasPrefix("#include") {
        let parts = line.split(separator: "\"")
        guard parts.count > 1, !parts[1].hasPrefix("<DEVELOPER_DIR>") else { continue }
        let included = path.parentFolder.joining(String(parts[1]))
        if line.hasPrefix("#include?"), Disk.find(included) == nil { continue }
        try add(file: included, listedBy: path.fileName, including: chain + [path])
      } else if let (key, value) = Self.assignment(in: line) {
        assign(value, to: key)
      }
    }
  }

  private static func assignment(in line: String) -> (key: String, value: String)? {
    let code = line.prefix(upTo: line.firstRange(of: "//")?.lowerBound ?? line.endIndex)
    var isInCondition = false
    let equals = code.firstIndex {
      if $0 == "[" || $0 == "]" { isInCondition = $0 == "[" }
      return $0 == "=" && !isInCondition
    }
    guard let equals else { return nil }
    let value = code[equals...].dropFirst().trimmingCharacters(in: .whitespaces)
    return (
      code[..<equals].filter { !$0.isWhitespace },
      value.hasSuffix(";") ? String(value.dropLast()) : value
    )
  }

  private mutating func assign(_ value: String, to key: String) {
    let parts = key.split { "[],".contains($0) }
    let facts = [
      "sdk": "iphoneos26.0", "arch": "arm64", "config": configuration, "variant": "normal",
    ]
    let applies = parts.dropFirst().allSatisfy { condition in
      let sides = condition.split(separator: "=").map(String.init)
      guard sides.count == 2, let fact = facts[sides[0]] else { return false }
      return fnmatch(sides[1], fact, 0) == 0 || (sides[0] == "sdk" && sides[1] == "iphoneos")
    }
    if applies, let name = parts.first { assignments[String(name), default: []].append(value) }
  }

  /// A setting that refers to itself means its next weaker assignment, so no loop can form.
  private func value(of name: String, depths: [String: Int], budget: inout Int) -> String {
    let depth = depths[name, default: 0]
    budget -= 1
    guard let text = assignments[name]?.dropLast(depth).last else { return "" }
    guard budget > 0 else { return "$(\(name))" }
    return expand(
      text, for: name, depths: depths.merging([name: depth + 1]) { $1 }, budget: &budget
    )
    .trimmingCharacters(in: .whitespaces)
  }

  private func expand(
    _ text: String, for setting: String?, depths: [String: Int], budget: inout Int
  ) -> String {
    guard text.contains("$") else { return text }
    // The text so far of each reference that is open, after that of the whole.
    var levels: [(text: String, closer: Character?)] = [("", nil)]
    for character in text {
      let top = levels.count - 1
      if "({".contains(character), levels[top].text.last == "$" {
        levels[top].text.removeLast()
        levels.append(("", character == "(" ? ")" : "}"))
      } else if character == levels[top].closer {
        let parts = levels.removeLast().text.split(separator: ":")
        let name = parts.first == "inherited" ? setting ?? "" : String(parts.first ?? "")
        levels[top - 1].text += parts.dropFirst().reduce(
          value(of: name, depths: depths, budget: &budget), Self.apply)
      } else {
        levels[top].text.append(character)
      }
    }
    return levels.map(\.text).joined(separator: "$(")
  }

  private static func apply(to value: String, operator name: Substring) -> String {
    switch name {
    case "c99extidentifier", "identifier": value.asModuleName
    case "rfc1034identifier":
      String(value.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" })
    case "lower": value.lowercased()
    case "upper": value.uppercased()
    case _ where name.hasPrefix("default=") && value.isEmpty:
      String(name.trimmingPrefix("default="))
    default: value
    }
  }
}
