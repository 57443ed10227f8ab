internal import VitrineModel

public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never

  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) must implement resolve(in:)")
  }
}

extension Never: ShapeStyle {}

/// A built-in style.
protocol InkSource {
  func makeInk(in context: StyleContext) -> Ink
}

/// A style made definite for one view.
struct Ink {
  var paint: Paint
  /// Shadows and blending, innermost first.
  var effects: [Effect] = []
  /// How far a material blurs what is behind it.
  var frost: CGFloat?

  init(_ paint: Paint) { self.paint = paint }

  func faded(by opacity: Double) -> Ink {
    var ink = self
    ink.paint = paint.faded(by: opacity)
    return ink
  }

  /// What `draw` makes with the paint, inside the effects.
  func items(_ draw: (Paint) -> [DrawItem]) -> [DrawItem] {
    let behind = frost.map { [DrawItem.group(.frost(radius: $0), draw(.color(.black)))] } ?? []
    return behind + effects.reduce(draw(paint)) { [.group($1, $0)] }
  }
}

/// What a style may depend on.
struct StyleContext {
  private let scope: ViewContext.Scope
  var bounds: CGRect
  var foreground: Foreground?
  /// The way that a gradient with no direction of its own runs; nil for top to bottom.
  var gradientCourse: GradientGeometry?

  init(_ context: ViewContext, bounds: CGRect) {
    self.init(scope: context.scope, bounds: bounds)
  }

  init(scope: ViewContext.Scope, bounds: CGRect) {
    self.scope = scope
    self.bounds = bounds
    foreground = scope.environment.foreground
  }

  var environment: EnvironmentValues { _read { yield scope.environment } }
  var colorTraits: ColorTraits { scope.environment.colorTraits }
}

extension ShapeStyle {
  func ink(in context: StyleContext) -> Ink {
    if let builtIn = self as? any InkSource { return builtIn.makeInk(in: context) }
    return resolve(in: context.environment).ink(in: context)
  }

  public func opacity(_ opacity: Double) -> some ShapeStyle {
    AnyShapeStyle { ink(in: $0).faded(by: opacity) }
  }

  public func blendMode(_ mode: BlendMode) -> some ShapeStyle {
    adding { _ in .layer(blend: mode.blend) }
  }

  public func shadow(_ style: ShadowStyle) -> some ShapeStyle {
    adding { context in
      guard !style.isInner else {
        Approximation.notDrawn.note("an inner shadow")
        return nil
      }
      return .shadow(
        style.color.rgba(in: context.environment), radius: max(0, style.radius),
        offset: style.offset)
    }
  }

  public func `in`(_ rect: CGRect) -> some ShapeStyle {
    AnyShapeStyle { context in
      var context = context
      context.bounds = rect.offsetBy(dx: context.bounds.minX, dy: context.bounds.minY)
      return ink(in: context)
    }
  }

  private func adding(_ effect: @escaping @Sendable (StyleContext) -> Effect?) -> AnyShapeStyle {
    AnyShapeStyle { context in
      var ink = ink(in: context)
      if let effect = effect(context) { ink.effects.append(effect) }
      return ink
    }
  }
}

/// A style made of a closure. Every operation on a style gives one of these.
public struct AnyShapeStyle: ShapeStyle, InkSource {
  private let make: @Sendable (StyleContext) -> Ink

  public init<S: ShapeStyle>(_ style: S) {
    make = { style.ink(in: $0) }
  }

  init(make: @escaping @Sendable (StyleContext) -> Ink) { self.make = make }

  func makeInk(in context: StyleContext) -> Ink { make(context) }
}

public struct ShadowStyle: Equatable, Sendable {
  fileprivate let color: Color
  fileprivate let radius: CGFloat
  fileprivate let offset: CGSize
  fileprivate let isInner: Bool

  public static func drop(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: false)
  }

  public static func inner(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.55), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> ShadowStyle {
    ShadowStyle(color: color, radius: radius, offset: CGSize(width: x, height: y), isInner: true)
  }
}
