import VitrineModel

/// Prints a shell's completion script. The script asks this command for each answer, so the
/// answers always come from the tables of commands and options.
struct CompletionsCommand {
  /// A shell's name; or "answer" and the words on the line, the unfinished one last.
  let arguments: [String]
  let terminal: Terminal

  private enum Shell: String, CaseIterable { case bash, zsh, fish }

  func run() throws -> ExitStatus {
    if arguments.first == "answer" {
      for word in Self.answers(for: Array(arguments.dropFirst())) { terminal.say(word) }
    } else if arguments.count == 1 {
      terminal.say(Self.script(for: try Spelling.choose(arguments[0], as: "shell")))
    } else {
      throw Failure("name one shell: bash, zsh or fish")
    }
    return .done
  }

  /// With no answers, the shell offers files.
  static func answers(for words: [String]) -> [String] {
    // bash makes a word of the sign in "--option=value".
    let before = words.dropLast().filter { $0 != "=" }
    let typed = words.last.map { $0 == "=" ? "" : $0 } ?? ""
    let done = typed.prefix(
      upTo: typed.lastIndex(of: ",").map(typed.index(after:)) ?? typed.startIndex)
    return candidates(after: before, forOption: typed.hasPrefix("-")).map { done + $0 }
      .filter { $0.lowercased().hasPrefix(typed.lowercased()) }
  }

  private static func candidates(after words: [String], forOption: Bool) -> [String] {
    guard let command = Command.allCases.first(where: { words.starts(with: $0.words) }) else {
      if forOption { return ["--help", "--version"] }
      return Command.allCases.filter { $0.words.starts(with: words) }.map { $0.words[words.count] }
        .or([])
    }
    let options = Option.all.filter { $0.commands.contains(command) }
    if forOption { return options.map(\.name) + ["--help"] }
    if command == .completions { return Shell.allCases.map(\.rawValue) }
    // Names may be typed with hyphens, which need no quoting.
    return (options.first { $0.name == words.last }?.choices ?? []).map {
      $0.replacing(" ", with: "-").filter { !"()".contains($0) }
    }.or([])
  }

  private static func script(for shell: Shell) -> String {
    switch shell {
    case .bash:
      """
      _vitrine() {
        mapfile -t COMPREPLY < <(vitrine completions answer -- "${COMP_WORDS[@]:1:COMP_CWORD}")
      }
      complete -o default -F _vitrine vitrine
      """
    case .zsh:
      """
      #compdef vitrine
      local -a answers=(${(f)"$(vitrine completions answer -- "${(@)words[2,CURRENT]}")"})
      if (( $#answers )); then compadd -U -a answers; else _files; fi
      """
    case .fish:
      """
      complete -c vitrine -a '(vitrine completions answer -- (commandline -opc)[2..] (commandline -ct)"")'
      """
    }
  }
}

extension Option {
  /// The valid values, if there is a fixed set of them: those that it names on refusing a wrong one.
  fileprivate var choices: [String] {
    var options = Options()
    do {
      try apply(&options, "\u{FFFD}")
      return []
    } catch {
      return (error as? Failure)?.choices ?? []
    }
  }
}
