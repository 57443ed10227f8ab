// Hardware keyboards and pointers, which leave a still picture as it is, except in an alert.

public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  public var character: Character

  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral character: Character) { self.init(character) }

  public static let escape: KeyEquivalent = "\u{1B}"
  public static let delete: KeyEquivalent = "\u{8}"
  public static let `return`: KeyEquivalent = "\r"
  public static let space: KeyEquivalent = " "
}

public struct EventModifiers: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let shift: EventModifiers = Self(rawValue: 2)
  public static let control: EventModifiers = Self(rawValue: 4)
  public static let option: EventModifiers = Self(rawValue: 8)
  public static let command: EventModifiers = Self(rawValue: 16)
}

public struct KeyboardShortcut: Sendable {
  public var key: KeyEquivalent
  public var modifiers: EventModifiers

  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    self.key = key
    self.modifiers = modifiers
  }

  public static let defaultAction: KeyboardShortcut = Self(.return, modifiers: [])
  public static let cancelAction: KeyboardShortcut = Self(.escape, modifiers: [])
}

public enum HoverEffect: Sendable {
  case automatic, highlight, lift
}

extension View {
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    EnvironmentReader {
      ignoring(
        "the emphasis on a dialog's default action",
        if: shortcut?.key == .return && $0.placement.closeMenu != nil)
    }
  }

  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command)
    -> some View
  { self }
  public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View {
    self
  }
  public func help(_ textKey: LocalizedStringKey) -> some View { self }
  public func help(_ text: Text) -> some View { self }
  @_disfavoredOverload public func help<S: StringProtocol>(_ text: S) -> some View { self }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
}
