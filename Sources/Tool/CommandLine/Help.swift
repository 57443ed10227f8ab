import Foundation

enum Help {
  static func text(for command: Command?) -> String {
    guard let command else {
      return """
        Vitrine draws iOS widgets and SwiftUI previews from their source, at every text size.

        Usage: vitrine COMMAND [PATH…] [OPTIONS]

        Commands:
        \(table(Command.allCases.map { ($0.rawValue, $0.summary) }))

        \(reference(for: nil))
        """
    }
    guard command.opensProject else {
      let shells = command == .completions ? " bash|zsh|fish" : ""
      return "\(command.summary).\n\nUsage: vitrine \(command.rawValue)\(shells)"
    }
    return
      "\(command.summary).\n\nUsage: vitrine \(command.rawValue) [PATH…] [OPTIONS]\n\n\(reference(for: command))"
  }

  private static func reference(for command: Command?) -> String {
    let options = Option.all.filter { command.map($0.commands.contains) ?? true }.map {
      ([$0.name, $0.placeholder].compactMap { $0 }.joined(separator: " "), $0.summary)
    }
    return """
      A path is an Xcode project, a workspace or a package; or a Swift file, a resource, or a
      folder of them. The default is the current folder.

      Options (lists take commas; defaults are in brackets):
      \(table(options + [("--help, --version", "Show this page, or the version")]))

      Examples:
        vitrine render MyWidget Shared
        vitrine render Steps.swift Assets.xcassets --family systemSmall --text-size all
        vitrine render --subject steps --device "iPhone 13 mini" --locale ar_EG
        vitrine audit --device "iPhone 13 mini" --steps "tap Cart" --format github
        vitrine timeline MyWidget --for 24h --set style=dark --steps "wait 2h; tap Refresh"
        vitrine snapshot verify --base origin/main
        vitrine list MyWidget

      Exit status: 0 if all was done, 1 if a check failed, 2 if some of it could not be.
      """
  }

  static func table(_ cells: [(String, String)]) -> String { rows(cells).joined(separator: "\n") }

  /// Two columns, indented.
  static func rows(_ cells: [(String, String)]) -> [String] {
    let width = cells.map(\.0.count).max() ?? 0
    return cells.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }
  }
}

extension Command {
  fileprivate var summary: String {
    switch self {
    case .render: "Draw every widget and preview, with a gallery page and report.json"
    case .audit: "Find what breaks for people who use large text, and on which line"
    case .timeline: "Run widgets through simulated time, and show each reload and entry"
    case .serve: "Run the app and its widgets on a phone in the browser"
    case .list: "Name the subjects, their settings, the devices and the rules"
    case .doctor: "Check the installation"
    case .record: "Keep every picture as a reference"
    case .verify: "Compare with the references, or with a git revision, and say what changed"
    case .compare: "Lay a picture over a screenshot from a phone"
    case .completions: "Print a shell's completion script"
    }
  }
}
