@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  @propertyWrapper
  public struct Binding {
    fileprivate let base: SwiftUI.Binding<Value>
    fileprivate let rest: Value

    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }
  }

  private let state: State<Value>
  /// The value while nothing has the focus.
  private let rest: Value

  public init() where Value == Bool { (state, rest) = (State(wrappedValue: false), false) }
  public init<T: Hashable>() where Value == T? { (state, rest) = (State(wrappedValue: nil), nil) }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { Binding(base: state.projectedValue, rest: rest) }
}

/// Ties a field to a `FocusState`.
struct FocusLink {
  let isFocused: Bool
  let set: (Bool) -> Void
}

extension View {
  public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value)
    -> some View
  {
    changingEnvironment {
      $0[default: FocusLink?.none] = FocusLink(isFocused: binding.wrappedValue == value) { isOn in
        if isOn || binding.wrappedValue == value {
          binding.wrappedValue = isOn ? value : binding.rest
        }
      }
    }
  }

  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    focused(condition, equals: true)
  }

  public func focusable(_ isFocusable: Bool = true) -> some View { self }
}
