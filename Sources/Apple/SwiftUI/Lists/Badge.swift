/// What a row or a tab shows beside its content.
struct BadgeKey: LayoutValueKey {
  static var defaultValue: Text? { nil }
}

extension View {
  public func badge(_ label: Text?) -> some View { layoutValue(key: BadgeKey.self, value: label) }
  public func badge(_ count: Int) -> some View {
    badge(count == 0 ? nil : Text(count, format: .number))
  }
  public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }

  @_disfavoredOverload
  public func badge<S: StringProtocol>(_ label: S?) -> some View { badge(label.map { Text($0) }) }
}
