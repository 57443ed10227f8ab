import VitrineModel

enum Command: String, CaseIterable {
  case render, audit, timeline, serve, list, doctor
  case record = "snapshot record"
  case verify = "snapshot verify"
  case compare, completions
}

/// What the command line asks for.
enum Invocation {
  case help(Command?)
  case version
  case run(Command, Options)

  init(arguments: [String], resident: Resident? = nil) throws {
    let flags = arguments.prefix { $0 != "--" }
    guard let first = arguments.first, first != "help", !flags.contains("--help"),
      !flags.contains("-h")
    else {
      self = .help(Command(mentionedIn: arguments))
      return
    }
    if flags.contains("--version") {
      self = .version
      return
    }
    if first.hasPrefix("-") {
      let meant = Spelling.nearest(to: first, in: ["--help", "--version"])
      throw Failure(
        meant.map { "no option '\(first)'; did you mean '\($0)'?" }
          ?? "the command comes first, as in 'vitrine render \(first)'")
    }
    let command = try Command(starting: arguments)
    var options = try Self.options(in: arguments.dropFirst(command.words.count), for: command)
    options.resident = resident
    options.typed = Set(options.given.keys)
    if command.opensProject, !options.typed.contains(ProjectFile.switchName) {
      try ProjectFile(near: options.paths)?.fill(&options, for: command)
    }
    self = .run(command, options)
  }

  private static func options(in arguments: ArraySlice<String>, for command: Command) throws
    -> Options
  {
    var options = Options()
    var rest = arguments
    while let argument = rest.popFirst() {
      if argument == "--" {
        options.paths += rest
        break
      }
      guard argument.hasPrefix("-") else {
        options.paths.append(argument)
        continue
      }
      let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        .map(String.init)
      guard let option = Option.all.first(where: { $0.name == parts[0] }) else {
        throw Spelling.unknown(
          "option", parts[0], valid: Option.all.map(\.name) + ["--help", "--version"])
      }
      guard option.commands.contains(command) else {
        throw Failure("\(option.name) is not an option of 'vitrine \(command.rawValue)'")
      }
      var value = parts.dropFirst().first
      if let placeholder = option.placeholder {
        if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
        guard value?.isEmpty == false else {
          throw Failure("\(option.name) needs a value: \(option.name) \(placeholder)")
        }
      } else if value != nil {
        throw Failure("\(option.name) takes no value")
      }
      try option.give(value ?? "", to: &options)
    }
    return options
  }
}
