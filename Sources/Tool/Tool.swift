import Foundation
import VitrineModel

/// The `vitrine` command.
package enum Tool {
  package static let version: String = Release.version

  /// Returns the exit status.
  package static func run(arguments: [String]) -> Int32 {
    // A worker that dies must not take the command with it.
    signal(SIGPIPE, SIG_IGN)
    return run(arguments: arguments, terminal: Terminal(), resident: nil)
  }

  static func run(arguments: [String], terminal: Terminal, resident: Resident?) -> Int32 {
    do {
      switch try Invocation(arguments: arguments, resident: resident) {
      case .help(let command): terminal.say(Help.text(for: command))
      case .version: terminal.say("vitrine \(version)")
      case .run(.render, let options):
        return try RenderCommand(options: options, terminal: terminal).run().rawValue
      case .run(.audit, let options):
        return try AuditCommand(options: options, terminal: terminal).run().rawValue
      case .run(.timeline, let options):
        return try TimelineCommand(options: options, terminal: terminal).run().rawValue
      case .run(.serve, let options):
        try ServeCommand(options: options, terminal: terminal).run()
      case .run(.list, let options):
        return try ListCommand(options: options, terminal: terminal).run().rawValue
      case .run(.doctor, _): return DoctorCommand(terminal: terminal).run().rawValue
      case .run(.record, let options):
        return try SnapshotCommand(options: options, terminal: terminal).record().rawValue
      case .run(.verify, let options):
        return try SnapshotCommand(options: options, terminal: terminal).verify().rawValue
      case .run(.compare, let options):
        return try CompareCommand(options: options, terminal: terminal).run().rawValue
      case .run(.completions, let options):
        return try CompletionsCommand(arguments: options.paths, terminal: terminal).run().rawValue
      }
      return ExitStatus.done.rawValue
    } catch {
      if let build = error as? BuildFailure { terminal.complain(build.diagnostics) }
      terminal.complain("error: \(error is CocoaError ? error.localizedDescription : "\(error)")")
      return ExitStatus.incomplete.rawValue
    }
  }
}

enum ExitStatus: Int32 {
  case done = 0
  /// The job was done, and the app did not pass.
  case failed = 1
  /// Some of the job could not be done.
  case incomplete = 2

  init(after problems: [Problem]) {
    self = problems.contains { $0.severity == .error } ? .incomplete : .done
  }
}
