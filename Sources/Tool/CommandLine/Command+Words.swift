import VitrineModel

extension Command {
  /// A command such as "snapshot record" has two.
  var words: [String] { rawValue.split(separator: " ").map(String.init) }
  var firstWord: String { words[0] }

  /// Whether it takes paths and options.
  var opensProject: Bool { Option.all.contains { $0.commands.contains(self) } }

  /// The command that the arguments start with.
  init(starting arguments: [String]) throws(Failure) {
    let group = try Spelling.choose(
      arguments[0], from: Self.allCases.grouped(by: \.firstWord), named: \.key, as: "command")
    guard group.members.count > 1 else {
      self = group.members[0]
      return
    }
    guard let second = arguments.dropFirst().first, !second.hasPrefix("-") else {
      let choices = group.members.map { "'\($0.words[1])'" }.joined(separator: " or ")
      throw Failure("'vitrine \(group.key)' needs \(choices) after it")
    }
    self = try Spelling.choose(
      second, from: group.members, named: \.words[1], as: "\(group.key) command")
  }

  /// The first that is named anywhere, as in "vitrine help render".
  init?(mentionedIn arguments: [String]) {
    let named = arguments.indices.lazy.compactMap { start in
      Self.allCases.first { arguments[start...].starts(with: $0.words) }
    }
    guard let command = named.first else { return nil }
    self = command
  }
}
