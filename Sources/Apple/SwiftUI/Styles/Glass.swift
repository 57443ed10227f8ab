internal import VitrineModel

public struct Glass: Equatable, Sendable {
  fileprivate var isShown: Bool = true
  fileprivate var tint: Color?

  public static let regular: Glass = Glass()
  public static let clear: Glass = Glass()
  public static let identity: Glass = Glass(isShown: false)

  public func tint(_ color: Color?) -> Glass { Glass(isShown: isShown, tint: color) }
  public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

extension View {
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View
  {
    background { if glass.isShown { GlassSurface(shape: shape, tint: glass.tint) } }
  }
}

/// Pieces of glass keep their own shapes, and do not flow together.
public struct GlassEffectContainer<Content: View>: View {
  public let body: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { body = content() }
}

struct GlassSurface<Outline: Shape>: View {
  let shape: Outline
  var tint: Color?
  @Environment(\.colorScheme) private var scheme

  var body: some View {
    shape.fill(.thickMaterial)
      .background { shape.fill(.black.opacity(0.12)).blur(radius: 8).offset(y: 3) }
      .overlay { shape.fill(tint ?? .white.opacity(scheme == .dark ? 0.03 : 0.45)) }
      .overlay { shape.stroke(.white.opacity(scheme == .dark ? 0.14 : 0.9), lineWidth: 1) }
      .noting(.glass)
  }
}

public struct GlassButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.padding(.horizontal, 12).padding(.vertical, 7).glassEffect()
  }
}

public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedProminentButtonStyle().makeBody(configuration: configuration)
      .noting(.substitutedStyle, "a prominent glass button")
  }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}
