internal import VitrineModel

public protocol PreferenceKey {
  associatedtype Value

  static var defaultValue: Value { get }
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  public static var defaultValue: Value { nil }
}

/// The preferences that a part of the hierarchy has set.
package struct PreferenceValues {
  private struct Entry {
    let key: any PreferenceKey.Type
    let value: Any
  }

  private var entries: [ObjectIdentifier: Entry] = [:]

  package subscript<Key: PreferenceKey>(key: Key.Type) -> Key.Value {
    get { entries[ObjectIdentifier(key)].map { $0.value as! Key.Value } ?? Key.defaultValue }
    set { entries[ObjectIdentifier(key)] = Entry(key: key, value: newValue) }
  }

  /// Combines these with the preferences of a later sibling.
  mutating func reduce(with next: PreferenceValues) {
    for entry in next.entries.values { reduce(entry.key, with: next) }
  }

  private mutating func reduce<Key: PreferenceKey>(_ key: Key.Type, with next: PreferenceValues) {
    // Taking the value out lets a reduction that appends do so in place.
    guard let own = entries.removeValue(forKey: ObjectIdentifier(key)) else {
      self[key] = next[key]
      return
    }
    var value = (consume own).value as! Key.Value
    Key.reduce(value: &value) { next[key] }
    self[key] = value
  }
}

extension Painter {
  /// Shows `inspect` the preferences that `body` sets, before they join those of its siblings.
  func inspectingPreferences(of body: () -> Void, _ inspect: (inout PreferenceValues) -> Void) {
    var values = capturing(\.preferences, startingFrom: PreferenceValues(), body)
    inspect(&values)
    preferences.reduce(with: values)
  }
}

extension View {
  public func preference<K: PreferenceKey>(key: K.Type = K.self, value: K.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  public func transformPreference<K: PreferenceKey>(
    _ key: K.Type = K.self, _ callback: @escaping (inout K.Value) -> Void
  ) -> some View {
    inspectingPreferences { values, _ in callback(&values[key]) }
  }

  public func anchorPreference<A, K: PreferenceKey>(
    key: K.Type = K.self, value: Anchor<A>.Source, transform: @escaping (Anchor<A>) -> K.Value
  ) -> some View {
    inspectingPreferences { values, painting in
      values[key] = transform(value.anchor(in: painting.frame))
    }
  }

  public func onPreferenceChange<K: PreferenceKey>(
    _ key: K.Type = K.self, perform action: @escaping (K.Value) -> Void
  ) -> some View where K.Value: Equatable {
    inspectingPreferences { values, painting in
      painting.report(values[key], initially: true) { action($1) }
    }
  }

  public func overlayPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    inspectingPreferences { values, painting in
      painting.paint(transform(values[key]), aligned: alignment)
    }
  }

  public func backgroundPreferenceValue<K: PreferenceKey, V: View>(
    _ key: K.Type, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (K.Value) -> V
  ) -> some View {
    painting { painting in
      var content: [DrawItem] = []
      painting.painter.inspectingPreferences {
        content = painting.painter.capturingItems { painting.paintContent() }
      } _: { values in
        painting.paint(transform(values[key]), aligned: alignment)
      }
      painting.painter.items += content
    }
  }

  func inspectingPreferences(
    _ inspect: @escaping @MainActor (inout PreferenceValues, Painting) -> Void
  ) -> Primitive {
    painting { painting in
      painting.painter.inspectingPreferences(of: { painting.paintContent() }) {
        inspect(&$0, painting)
      }
    }
  }
}
