/// A type that `UserDefaults` holds as it is.
public protocol _DefaultsValue {
  static func _read(_ key: String, from defaults: UserDefaults) -> Self?
  func _write(_ key: String, to defaults: UserDefaults)
}

extension _DefaultsValue {
  public static func _read(_ key: String, from defaults: UserDefaults) -> Self? {
    defaults.object(forKey: key) as? Self
  }

  public func _write(_ key: String, to defaults: UserDefaults) { defaults.set(self, forKey: key) }
}

extension String: _DefaultsValue {}
extension Data: _DefaultsValue {}
extension Date: _DefaultsValue {}

// On Linux a stored number comes back as whichever type it fits, so these read it by its accessor.

extension Bool: _DefaultsValue {
  public static func _read(_ key: String, from defaults: UserDefaults) -> Bool? {
    defaults.object(forKey: key).map { _ in defaults.bool(forKey: key) }
  }
}

extension Int: _DefaultsValue {
  public static func _read(_ key: String, from defaults: UserDefaults) -> Int? {
    defaults.object(forKey: key).map { _ in defaults.integer(forKey: key) }
  }
}

extension Double: _DefaultsValue {
  public static func _read(_ key: String, from defaults: UserDefaults) -> Double? {
    defaults.object(forKey: key).map { _ in defaults.double(forKey: key) }
  }
}

extension URL: _DefaultsValue {
  public static func _read(_ key: String, from defaults: UserDefaults) -> URL? {
    defaults.string(forKey: key).flatMap { URL(string: $0) }
  }

  public func _write(_ key: String, to defaults: UserDefaults) {
    absoluteString._write(key, to: defaults)
  }
}

@propertyWrapper
public struct AppStorage<Value>: DynamicProperty, ContextualProperty {
  private let read: (UserDefaults) -> Value
  private let write: (Value, UserDefaults) -> Void
  private var store: UserDefaults?

  public var wrappedValue: Value {
    get { read(store ?? .standard) }
    nonmutating set {
      write(newValue, store ?? .standard)
      StateChanges.note()
    }
  }

  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }

  private init<Stored: _DefaultsValue>(
    key: String, store: UserDefaults?, decode: @escaping (Stored?) -> Value,
    encode: @escaping (Value) -> Stored?
  ) {
    self.store = store
    read = { decode(Stored._read(key, from: $0)) }
    write = { value, defaults in
      if let stored = encode(value) {
        stored._write(key, to: defaults)
      } else {
        defaults.removeObject(forKey: key)
      }
    }
  }

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: _DefaultsValue {
    self.init(key: key, store: store, decode: { $0 ?? wrappedValue }, encode: { $0 })
  }

  @_disfavoredOverload
  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: RawRepresentable, Value.RawValue: _DefaultsValue {
    self.init(
      key: key, store: store, decode: { $0.flatMap(Value.init) ?? wrappedValue },
      encode: { $0.rawValue })
  }

  public init<Wrapped: _DefaultsValue>(_ key: String, store: UserDefaults? = nil)
  where Value == Wrapped? {
    self.init(key: key, store: store, decode: { $0 }, encode: { $0 })
  }

  @_disfavoredOverload
  public init<R: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
  where Value == R?, R.RawValue: _DefaultsValue {
    self.init(key: key, store: store, decode: { $0.flatMap(R.init) }, encode: { $0?.rawValue })
  }

  mutating func connect(to context: ViewContext) {
    store = store ?? context.environment.defaultAppStorage
  }
}

extension AppStorage: @unchecked Sendable where Value: Sendable {}

extension View {
  public func defaultAppStorage(_ store: UserDefaults) -> some View {
    changingEnvironment { $0.defaultAppStorage = store }
  }
}
