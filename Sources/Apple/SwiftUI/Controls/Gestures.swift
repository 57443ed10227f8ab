internal import VitrineModel

@MainActor @preconcurrency
public protocol Gesture<Value> {
  associatedtype Value
}

/// A gesture that Vitrine can make. It has no middle, only an end.
private protocol SimpleGesture {
  var endings: [() -> Void] { get set }
  /// Nil for a long press.
  var tapCount: Int? { get }
}

extension Gesture {
  public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }

  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> Self { self }

  public func onEnded(_ action: @escaping (Value) -> Void) -> Self {
    guard var simple = self as? any SimpleGesture, let value = (() as? Value) ?? (true as? Value)
    else { return self }
    simple.endings.append { action(value) }
    return simple as? Self ?? self
  }
}

public struct TapGesture: Gesture {
  public typealias Value = Void

  public var count: Int
  fileprivate var endings: [() -> Void] = []

  public init(count: Int = 1) { self.count = count }
}

public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  fileprivate var endings: [() -> Void] = []

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

extension TapGesture: @preconcurrency SimpleGesture {
  fileprivate var tapCount: Int? { count }
}

extension LongPressGesture: @preconcurrency SimpleGesture {
  fileprivate var tapCount: Int? { nil }
}

/// No gesture is ever under way, so it keeps its first value.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  public let wrappedValue: Value

  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  public var projectedValue: GestureState<Value> { self }
}

/// Nothing drags, so it only has to compile.
public struct DragGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location, startLocation, predictedEndLocation: CGPoint
    public var translation, predictedEndTranslation, velocity: CGSize
  }

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

extension View {
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, perform action: @escaping () -> Void
  ) -> some View {
    gesture(LongPressGesture().onEnded { _ in action() })
  }

  public func gesture<T: Gesture>(_ gesture: T?) -> some View {
    recognizing(gesture, precedence: .afterContent)
  }

  public func simultaneousGesture<T: Gesture>(_ gesture: T) -> some View {
    recognizing(gesture, precedence: .withContent)
  }

  public func highPriorityGesture<T: Gesture>(_ gesture: T) -> some View {
    recognizing(gesture, precedence: .beforeContent)
  }

  private func recognizing<T: Gesture>(_ gesture: T?, precedence: Precedence) -> Primitive {
    let simple = gesture as? any SimpleGesture
    return painting { painting in
      let (painter, first) = (painting.painter, painting.painter.responders.count)
      painting.paintContent()
      guard let simple, simple.tapCount ?? 1 == 1, painting.context.environment.isEnabled else {
        return
      }
      let isTap = simple.tapCount != nil
      let end: @MainActor () -> Void = { for ending in simple.endings { ending() } }
      for index in painter.responders.indices[first...] where precedence == .withContent {
        painter.responders[index].kind.follow(with: end, ifTap: isTap)
      }
      painter.responders.insert(
        Responder(frame: painting.frame, kind: isTap ? .tap { _ in end() } : .press(end)),
        at: precedence == .beforeContent ? painter.responders.count : first)
    }
    .faulty(
      inWidgets: .deadLink, "a gesture does nothing in a widget", if: gesture != nil,
      callSite: AppCode.callSite())
  }
}

/// When a gesture answers, against what is inside its view.
private enum Precedence { case afterContent, withContent, beforeContent }

extension Responder.Kind {
  /// Adds to what a tap does, or else to what a long press does.
  fileprivate mutating func follow(with end: @escaping @MainActor () -> Void, ifTap isTap: Bool) {
    switch self {
    case .tap(let fillsRow, let action) where isTap:
      self = .tap(fillsRow: fillsRow) {
        action($0)
        end()
      }
    case .press(let action) where !isTap:
      self = .press {
        action()
        end()
      }
    default: break
    }
  }
}
