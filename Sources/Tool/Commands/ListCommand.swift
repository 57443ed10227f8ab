import VitrineModel

/// Names the subjects, the devices and the rules.
struct ListCommand {
  let options: Options
  let terminal: Terminal

  func run() throws -> ExitStatus {
    let devices = Device.all.map {
      ($0.name, "\(Int($0.screen.width)) × \(Int($0.screen.height)) at \(Int($0.scale))x")
    }
    let rules = Rule.allCases.map { ($0.rawValue, $0.summary) }
    let tables = "Devices\n\(Help.table(devices))\n\nRules\n\(Help.table(rules))"
    let project: Project
    do {
      project = try Project(options: options)
    } catch  where options.paths.isEmpty {
      terminal.say("\(tables)\n\nNo subjects: \(error)")
      return .done
    }
    let session = try AppSession(
      project: project, system: options.systems.first ?? .iOS26, world: options.worlds()[0],
      options: options, terminal: terminal)
    terminal.say(tables)
    let sections: [(String, Subject.Kind)] = [
      ("Widgets", .widget), ("Live Activities", .liveActivity), ("Controls", .control),
      ("Apps", .app), ("Previews", .preview),
    ]
    for (title, kind) in sections {
      let subjects = session.subjects.filter { $0.kind == kind }
      guard !subjects.isEmpty else { continue }
      terminal.say("\n\(title)")
      for (subject, row) in zip(
        subjects, Help.rows(subjects.map { ($0.name, Self.details(of: $0)) }))
      {
        terminal.say(row)
        for row in Help.rows(
          try session.settings(of: subject).map { ("--set \($0.name)=", $0.words) })
        { terminal.say("  " + row) }
      }
    }
    terminal.report(session.problems)
    return ExitStatus(after: session.problems)
  }

  private static func details(of subject: Subject) -> String {
    let parts: [String?] = [
      subject.displayName.map { "“\($0)”" }, subject.source?.description,
      subject.families.map(\.rawValue).joined(separator: ", "), subject.presentation?.rawValue,
    ]
    return parts.compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: "  ")
  }
}

extension Setting {
  fileprivate var words: String {
    let limits = Family.allCases.compactMap { family in
      sizes[family].map { "\($0) for \(family.rawValue)" }
    }
    let parts: [String?] = [
      "“\(title)”, \(isList ? "list of " : "")\(type)\(rangeWords.map { " \($0)" } ?? "")",
      Set(sizes.values).count == 1 && sizes.count == Family.allCases.count
        ? "at most \(sizes.values.max() ?? 0)"
        : limits.isEmpty ? nil : limits.joined(separator: ", "),
      options.map { $0.isEmpty ? "no options" : "one of \($0.joined(separator: ", "))" },
      defaults.isEmpty ? nil : "default \(defaults.joined(separator: ","))",
      condition.map { "only when \($0)" },
    ]
    return parts.compactMap { $0 }.joined(separator: "; ")
  }
}
