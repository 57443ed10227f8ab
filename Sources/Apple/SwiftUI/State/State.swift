@propertyWrapper
public struct State<Value>: DynamicProperty, ContextualProperty {
  private let initial: Value
  /// Nil until the view is evaluated; before then, as on iOS, writes are lost.
  private var cell: StateStore.Cell<Value>?

  public init(wrappedValue value: Value) { initial = value }
  public init(initialValue value: Value) { initial = value }

  public var wrappedValue: Value {
    get { if let cell { cell.value } else { initial } }
    nonmutating set {
      cell?.value = newValue
      StateChanges.note()
    }
  }

  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }

  mutating func connect(to context: ViewContext) {
    cell = context.store.cell(for: context.identity) { [initial] in initial }
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}

extension State: @unchecked Sendable where Value: Sendable {}

@propertyWrapper
public struct Namespace: DynamicProperty, ContextualProperty, Sendable {
  public struct ID: Hashable, Sendable {
    fileprivate let identity: Int
  }

  public private(set) var wrappedValue: ID = ID(identity: 0)

  public init() {}

  mutating func connect(to context: ViewContext) {
    wrappedValue = ID(identity: context.identity)
  }
}
