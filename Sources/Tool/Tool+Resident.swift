import VitrineModel

/// The way in for the test library.
extension Tool {
  /// Runs a command on an app that is in this process, and returns what it would have printed.
  package static func run(arguments: [String], resident: @escaping Resident) -> (
    status: Int32, transcript: String
  ) {
    let terminal = Terminal()
    terminal.transcript = ""
    let status = run(arguments: arguments, terminal: terminal, resident: resident)
    return (status, terminal.transcript ?? "")
  }

  /// A name that is safe on every system.
  package static func folderName(for name: String) -> String { ShotPlan.slug(name) }
}

extension WorkerProcess: WorkerLink {}
