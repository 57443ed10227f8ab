public import WidgetKit

extension Exhibit {
  /// A text, an image, a control, or a view with an accessibility identifier, as in `report.json`.
  public struct Element: Sendable, Equatable {
    /// Such as "text", "image" or "button".
    public let role: String
    /// The whole string, even when it is cut off.
    public let text: String?
    public let label: String?
    public let value: String?
    public let identifier: String?
    /// In points from the picture's top left.
    public let frame: CGRect
    /// After any shrinking.
    public let fontSize: Double?
    public let lines: Int?
    public let isTruncated: Bool
    /// What a tap on it opens.
    public let link: URL?
  }

  /// What became of a widget over a stretch of simulated time.
  public struct History: Sendable {
    public struct Reload: Sendable, Equatable {
      public let date: Date
      /// Such as "added", "atEnd" or "intent".
      public let reason: String
      /// Whether it counted against the daily budget.
      public let isCharged: Bool
    }

    /// An entry coming on screen.
    public struct Entry: Sendable, Equatable {
      public let date: Date
      public let elements: [Element]
    }

    public let reloads: [Reload]
    public let entries: [Entry]
  }

  /// What a person meets in the one picture that the conditions give; by default, large and light.
  public func elements() async throws -> [Element] {
    let report = try await report(of: ["render"])
    try Self.requireOne(report.shots.count, "picture")
    return report.shots[0].elements.map(Element.init)
  }

  /// Runs a widget's provider as iOS would, in the one family that the conditions give.
  public func history(over duration: Duration) async throws -> History {
    let report = try await report(of: [
      "timeline", "--for=\(duration.components.seconds)s", "--pictures=10000",
    ])
    try Self.requireOne(report.timelines.count, "timeline")
    let timeline = report.timelines[0]
    return History(
      reloads: timeline.reloads.map {
        History.Reload(date: $0.at, reason: $0.reason, isCharged: $0.charged)
      },
      entries: try timeline.entries.map { entry in
        guard let shot = entry.shots.last else {
          throw Failure(
            description: "the timeline has too many entries to draw; run it for less time")
        }
        return History.Entry(
          date: entry.at, elements: report.shots[shot].elements.map(Element.init))
      })
  }

  private func report(of command: [String]) async throws -> Report {
    var exhibit = self
    exhibit.conditions = conditions.forOneLook
    let out = Report.makeScratchPath()
    defer { try? FileManager.default.removeItem(atPath: out) }
    let run = await exhibit.run(command, out: out)
    guard run.status == 0 else {
      let errors = run.transcript.split(separator: "\n").filter { $0.hasPrefix("error: ") }
      throw Failure(
        description: errors.map { $0.dropFirst("error: ".count) }.joined(separator: "\n"))
    }
    return try Report(in: out)
  }

  private static func requireOne(_ count: Int, _ noun: String) throws {
    guard count == 1 else {
      throw Failure(
        description:
          "the conditions give \(count) \(noun)s; name one family, text size and colour scheme")
    }
  }
}

extension [Exhibit.Element] {
  /// The words of the texts, in the order that they are drawn.
  public var texts: [String] { filter { $0.role == "text" }.compactMap(\.text) }

  /// The first with that identifier, or else with that label or text.
  public subscript(name: String) -> Exhibit.Element? {
    first { $0.identifier == name } ?? first { $0.label == name || $0.text == name }
  }
}

extension Exhibit.Element {
  fileprivate init(_ element: Report.Element) {
    let box = element.frame
    self.init(
      role: element.role, text: element.text, label: element.label, value: element.value,
      identifier: element.identifier,
      frame: CGRect(x: box[0], y: box[1], width: box[2], height: box[3]),
      fontSize: element.fontSize, lines: element.lines, isTruncated: element.truncated,
      link: element.link.flatMap { URL(string: $0) })
  }
}
