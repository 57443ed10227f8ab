public protocol EnvironmentKey {
  associatedtype Value

  static var defaultValue: Value { get }
}

@propertyWrapper
public struct Environment<Value>: DynamicProperty, ContextualProperty {
  private let read: (EnvironmentValues) -> Value
  private var scope: ViewContext.Scope?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    read = { $0[keyPath: keyPath] }
  }

  public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
    read = { environment in
      guard let object = environment[object: objectType] else {
        fatalError("no environment(_:) supplies \(objectType)")
      }
      return object
    }
  }

  public init<T: AnyObject & Observable>(_ objectType: T.Type) where Value == T? {
    read = { $0[object: objectType] }
  }

  public var wrappedValue: Value { read(scope?.environment ?? EnvironmentValues()) }

  mutating func connect(to context: ViewContext) {
    scope = context.scope
  }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

extension View {
  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V)
    -> some View
  {
    changingEnvironment { $0[keyPath: keyPath] = value }
  }

  public func transformEnvironment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
  ) -> some View {
    changingEnvironment { transform(&$0[keyPath: keyPath]) }
  }

  package func changingEnvironment(_ change: @escaping @MainActor (inout EnvironmentValues) -> Void)
    -> Primitive
  {
    Primitive { nodes(in: $0.changingEnvironment(change)) }
  }
}

/// Declares an environment value without a key type of its own.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "VitrineMacros", type: "EntryMacro")

/// Builds a view from the environment that it finds itself in.
package struct EnvironmentReader<Content: View>: View {
  private let content: (EnvironmentValues) -> Content

  package init(@ViewBuilder content: @escaping (EnvironmentValues) -> Content) {
    self.content = content
  }

  package var body: some View { Primitive { content($0.environment).nodes(in: $0) } }
}
