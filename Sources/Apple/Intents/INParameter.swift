internal import Synchronization
internal import VitrineModel

/// How generated code describes one parameter of an intent.
public struct _INParameter {
  public enum Kind {
    case boolean, integer, number, text, url
    case enumeration(String, cases: [(name: String, title: String, value: Any)])
    case object(String)
    /// A type that the settings of a widget cannot be given here.
    case other(String)
  }

  /// Both return nil if the handler is not one for this intent.
  public struct Handling {
    fileprivate let options: (Any, @escaping ([Any]?, (any Error)?) -> Void) -> Void?
    fileprivate let suggestedDefault: (Any) -> [Any]?

    public init(
      options: @escaping (Any, @escaping ([Any]?, (any Error)?) -> Void) -> Void?,
      suggestedDefault: @escaping (Any) -> [Any]?
    ) {
      self.options = options
      self.suggestedDefault = suggestedDefault
    }
  }

  private var setting: Setting
  private let kind: Kind
  private let intent: INIntent
  private let defaultValue: String?
  private let parent: (name: String, values: [String]?)?
  private let read: () -> [Any]
  private let write: ([Any]) -> Void
  private let handling: Handling?

  /// `sizes` is keyed by family. A parent with nil for its values need only be set.
  public init(
    of intent: INIntent, name: String, title: String, kind: Kind, isList: Bool,
    sizes: [String: Int],
    range: ClosedRange<Double>?, defaultValue: String?, parent: (name: String, values: [String]?)?,
    read: @escaping () -> [Any], write: @escaping ([Any]) -> Void, handling: Handling?
  ) {
    setting = Setting(name: name, title: title, type: kind.name)
    setting.isList = isList
    setting.range = range
    for (family, size) in sizes {
      if let family = Family(rawValue: family) { setting.sizes[family] = size }
    }
    setting.condition = parent.map {
      "\($0.name) is \($0.values?.joined(separator: " or ") ?? "set")"
    }
    (self.intent, self.kind, self.defaultValue, self.parent) = (intent, kind, defaultValue, parent)
    (self.read, self.write, self.handling) = (read, write, handling)
  }

  func field(among all: [_INParameter]) -> SettingField {
    var field = SettingField(setting, read: { choices }, write: { write($0.map(Self.stored)) })
    field.options = { try await options() }
    field.parse = { handling == nil ? kind.plain?.choice(for: $0) : nil }
    field.isShown = { _ in isShown(among: all, depth: 0) }
    field.suggestedDefault = {
      if let suggested = await handlers().lazy.compactMap({ handling?.suggestedDefault($0) }).first,
        !suggested.isEmpty
      {
        return suggested.compactMap(choice)
      }
      guard let defaultValue else { return [] }
      return [kind.plain?.choice(for: defaultValue) ?? kind.cases?.first { $0.id == defaultValue }]
        .compactMap { $0 }
    }
    return field
  }

  private var choices: [Choice] { read().compactMap(choice) }

  private func isShown(among all: [_INParameter], depth: Int) -> Bool {
    guard let parent, let owner = all.first(where: { $0.setting.name == parent.name }),
      depth < all.count
    else { return true }
    return owner.choices.contains { parent.values?.contains($0.id) ?? true }
      && owner.isShown(among: all, depth: depth + 1)
  }

  private func options() async throws -> [Choice]? {
    guard let handling else { return kind.cases }
    let handlers = await handlers()
    return try await withCheckedThrowingContinuation { continuation in
      // A handler may answer twice, which a continuation does not survive.
      let waiting = Mutex(Optional(continuation))
      let answer: ([Any]?, (any Error)?) -> Void = { items, error in
        waiting.withLock { $0.take() }?.resume(
          with: error.map { .failure($0) } ?? .success((items ?? []).compactMap(choice)))
      }
      if !handlers.contains(where: { handling.options($0, answer) != nil }) {
        continuation.resume(
          throwing: Failure(
            "no intent handler supplies them; name the intent extension's files too"))
      }
    }
  }

  private func handlers() async -> [Any] {
    await IntentExtensions.sources.compactMap { $0._makeExtension().handler(for: intent) }
  }

  private func choice(for value: Any) -> Choice? {
    switch (kind, value) {
    case (.enumeration, _): kind.cases?.first { "\($0.value)" == "\(value)" }
    case (_, let object as INObject):
      Choice(
        id: object.identifier ?? object.displayString, title: object.displayString, value: object)
    case (.boolean, let number as NSNumber): PlainValue.choice(of: number.boolValue)
    case (.integer, let number as NSNumber): PlainValue.choice(of: number.intValue)
    case (.number, let number as NSNumber): PlainValue.choice(of: number.doubleValue)
    default: PlainValue.choice(of: value is NSString ? "\(value)" : value)
    }
  }

  /// Intents hold their numbers as objects.
  private static func stored(_ choice: Choice) -> Any {
    switch choice.value {
    case let flag as Bool: NSNumber(value: flag)
    case let integer as Int: NSNumber(value: integer)
    case let number as Double: NSNumber(value: number)
    default: choice.value
    }
  }
}

extension _INParameter.Kind {
  fileprivate var plain: PlainValue? { PlainValue(rawValue: "\(self)") }

  fileprivate var name: String {
    switch self {
    case .enumeration(let name, _), .object(let name), .other(let name): name
    default: "\(self)"
    }
  }

  fileprivate var cases: [Choice]? {
    guard case .enumeration(_, let cases) = self else { return nil }
    return cases.map { Choice(id: $0.name, title: $0.title, value: $0.value) }
  }
}
