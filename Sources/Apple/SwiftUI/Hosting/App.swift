@MainActor @preconcurrency
public protocol App {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

@MainActor @preconcurrency
public protocol Scene {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: Scene {}

/// What every scene comes down to: the view that a phone shows.
public struct _Window: Scene {
  fileprivate let content: AnyView

  public var body: Never { fatalError("a window has no body") }
}

extension App {
  package var rootView: Primitive { Primitive { $0.evaluate(self) { $0.body.rootView } } }
}

extension Scene {
  fileprivate var rootView: AnyView {
    (self as? _Window)?.content ?? AnyView(Primitive { $0.evaluate(self) { $0.body.rootView } })
  }

  private func changing(_ change: (AnyView) -> some View) -> _Window {
    _Window(content: AnyView(change(rootView)))
  }

  public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V)
    -> some Scene
  {
    changing { $0.environment(keyPath, value) }
  }

  public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
    changing { $0.environment(object) }
  }

  public func environmentObject<T: ObservableObject>(_ object: T) -> some Scene {
    changing { $0.environmentObject(object) }
  }

  public func defaultAppStorage(_ store: UserDefaults) -> some Scene {
    changing { $0.defaultAppStorage(store) }
  }

  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
  ) -> some Scene {
    changing { $0.onChange(of: value, initial: initial, action) }
  }

  public func onChange<V: Equatable>(
    of value: V, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some Scene {
    changing { $0.onChange(of: value, initial: initial, action) }
  }

  public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void)
    -> some Scene
  {
    changing { $0.onChange(of: value, perform: action) }
  }
}

@resultBuilder
@MainActor @preconcurrency
public struct SceneBuilder {
  /// A phone opens the first scene only.
  public static func buildBlock<First: Scene, each Other: Scene>(
    _ first: First, _ others: repeat each Other
  ) -> First {
    first
  }
}

public struct WindowGroup<Content: View>: Scene {
  public let body: _Window

  public init(@ViewBuilder content: () -> Content) { body = _Window(content: AnyView(content())) }

  public init(id: String, @ViewBuilder content: () -> Content) { self.init(content: content) }

  /// A phone does not show a window's title.
  public init(_ titleKey: LocalizedStringKey, id: String = "", @ViewBuilder content: () -> Content)
  {
    self.init(content: content)
  }
}
