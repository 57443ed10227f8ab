import Foundation
import VitrineModel

extension Assignment {
  init(typed: String) throws(Failure) {
    let parts = typed.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    guard parts.count == 2, !parts[0].isEmpty else {
      throw Failure("a setting is given as NAME=VALUE, not '\(typed)'")
    }
    self.init(name: parts[0].trimmingCharacters(in: .whitespaces), value: String(parts[1]))
  }
}

extension Step {
  private static let longest: TimeInterval = 366 * 86_400

  private static let verbs: [String] = [
    "tap", "press", "swipe", "type", "clear", "submit", "scroll", "back", "open", "size", "wait",
    "set",
    "reload", "donate",
  ]

  static func list(typed: String) throws -> [Step] {
    try typed.split(separator: ";").map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
      .filter { !$0.isEmpty }.map(Step.init)
  }

  private init(typed: String) throws {
    let word = String(typed.prefix { $0 != " " })
    let rest = typed.dropFirst(word.count).trimmingCharacters(in: .whitespaces)
    let verb = try Spelling.choose(word, from: Self.verbs, named: { $0 }, as: "step")
    guard verb == "reload" || rest.isEmpty == ["submit", "back"].contains(verb) else {
      throw Failure(
        "the step '\(verb)' \(rest.isEmpty ? "needs something" : "takes nothing") after it")
    }
    switch verb {
    case "tap": self = .tap(rest)
    case "press": self = .press(rest)
    case "swipe": self = .swipe(rest)
    case "type": self = .type(rest)
    case "clear": self = .clear(field: rest)
    case "submit": self = .submit
    case "scroll": self = try Self.scroll(typed: rest)
    case "back": self = .back
    case "open":
      guard let url = URL(string: rest), url.scheme != nil else {
        throw Failure("the step 'open' needs a URL, not '\(rest)'")
      }
      self = .open(url)
    case "size": self = .textSize(try Spelling.choose(rest, as: "text size"))
    case "wait": self = .wait(try Self.duration(typed: rest))
    case "set": self = .set(try Assignment(typed: rest))
    case "donate": self = .donate(kind: rest)
    default: self = .reload(kind: rest.isEmpty ? nil : rest)
    }
  }

  private static func scroll(typed: String) throws(Failure) -> Step {
    if typed.hasPrefix("to ") { return .reveal(String(typed.dropFirst(3))) }
    let parts = Option.items(in: typed)
    let numbers = parts.compactMap(Double.init).filter(\.isFinite)
    guard numbers.count == parts.count, numbers.count <= 2 else {
      throw Failure(
        "the step 'scroll' needs points such as 400 or 200,0, or 'to NAME', not '\(typed)'")
    }
    return .scroll(
      numbers.count == 1
        ? CGSize(width: 0, height: numbers[0]) : CGSize(width: numbers[0], height: numbers[1]))
  }

  /// Reads "90m", "1h30m" or "7d". A day is 24 hours, whatever the clocks do.
  static func duration(typed: String) throws(Failure) -> TimeInterval {
    let units: [Substring: Double] = ["s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800]
    let parts = typed.matches(of: /([0-9]+(?:\.[0-9]+)?)([smhdw])/)
    let seconds = parts.reduce(0) { $0 + (Double($1.1) ?? 0) * (units[$1.2] ?? 0) }
    guard parts.map(\.0).joined() == typed, (1...longest).contains(seconds) else {
      throw Failure("a duration is from 1s to 366d, such as 90m, 1h30m or 7d, not '\(typed)'")
    }
    return seconds
  }
}

extension Script {
  /// Throws if it names a setting or a widget that none of the subjects has or is.
  func check(against subjects: [Subject]) throws(Failure) {
    let widgets = subjects.filter { $0.kind == .widget }
    let names = widgets.flatMap { $0.settings.map(\.name) }.or([])
    for step in settings.map(Step.set) + steps {
      switch step {
      case .set(let assignment) where !names.contains(assignment.name):
        let valid =
          names.isEmpty
          ? "no widget here has settings" : "choose from \(names.joined(separator: ", "))"
        throw Failure("no setting '\(assignment.name)'; \(valid)")
      case .reload(let kind?), .donate(let kind):
        if !widgets.contains(where: { $0.name == kind }) {
          throw Spelling.unknown("widget", kind, valid: widgets.map(\.name))
        }
      default:
        break
      }
    }
  }
}
