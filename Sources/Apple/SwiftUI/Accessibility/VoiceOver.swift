// These shape what VoiceOver says and in what order, which a picture does not show.
extension View {
  public func accessibilityHint(_ hint: Text) -> some View { self }
  public func accessibilityHint(_ key: LocalizedStringKey) -> some View {
    accessibilityHint(Text(key))
  }

  @_disfavoredOverload
  public func accessibilityHint<S: StringProtocol>(_ hint: S) -> some View {
    accessibilityHint(Text(hint))
  }

  public func accessibility(sortPriority: Double) -> some View { self }
  public func accessibility(inputLabels: [Text]) -> some View { self }
  public func accessibility(hint: Text) -> some View { self }
  public func accessibility(addTraits traits: AccessibilityTraits) -> some View { self }
  public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { self }
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }

  public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }
  public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
  public func accessibilityRepresentation<V: View>(@ViewBuilder representation: () -> V)
    -> some View
  { self }
}

public enum AccessibilityChildBehavior: Sendable { case ignore, contain, combine }

public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let isButton: AccessibilityTraits = Self(rawValue: 1 << 0)
  public static let isHeader: AccessibilityTraits = Self(rawValue: 1 << 1)
  public static let isSelected: AccessibilityTraits = Self(rawValue: 1 << 2)
  public static let isLink: AccessibilityTraits = Self(rawValue: 1 << 3)
  public static let isSearchField: AccessibilityTraits = Self(rawValue: 1 << 4)
  public static let isImage: AccessibilityTraits = Self(rawValue: 1 << 5)
  public static let playsSound: AccessibilityTraits = Self(rawValue: 1 << 6)
  public static let isKeyboardKey: AccessibilityTraits = Self(rawValue: 1 << 7)
  public static let isStaticText: AccessibilityTraits = Self(rawValue: 1 << 8)
  public static let isSummaryElement: AccessibilityTraits = Self(rawValue: 1 << 9)
  public static let updatesFrequently: AccessibilityTraits = Self(rawValue: 1 << 10)
  public static let startsMediaSession: AccessibilityTraits = Self(rawValue: 1 << 11)
  public static let allowsDirectInteraction: AccessibilityTraits = Self(rawValue: 1 << 12)
  public static let causesPageTurn: AccessibilityTraits = Self(rawValue: 1 << 13)
  public static let isModal: AccessibilityTraits = Self(rawValue: 1 << 14)
  public static let isToggle: AccessibilityTraits = Self(rawValue: 1 << 15)
}
