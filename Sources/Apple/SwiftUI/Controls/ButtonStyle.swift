@MainActor @preconcurrency
public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

@MainActor @preconcurrency
public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  let action: @MainActor () -> Void

  public func trigger() { action() }

  /// The button in its style, and ready for a tap. One in a menu or a dialog closes that first.
  var working: some View {
    EnvironmentReader { environment in
      styled.tappable(fillsRow: environment[default: ControlStyle<Self>?.none] == nil) {
        environment.placement.closeMenu?()
        action()
      }
    }
  }

  private var styled: Primitive {
    ControlStyle.view(
      of: self, standard: ControlStyle(DefaultButtonStyle()) { $0.makeBody(configuration: $1) })
  }
}

extension View {
  public func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View {
    ControlStyle(style) { $0.makeBody(configuration: $1) }.applied(to: self)
  }

  public func buttonStyle<S: ButtonStyle>(_ style: S) -> some View {
    ControlStyle(style) { (style, button: PrimitiveButtonStyleConfiguration) in
      style.makeBody(
        configuration: ButtonStyleConfiguration(
          role: button.role, label: button.label, isPressed: false))
    }
    .applied(to: self)
  }

  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    changingEnvironment { $0[default: ButtonBorderShape.automatic] = shape }
  }
}

public struct ButtonBorderShape: Sendable {
  /// Nil leaves it to the system.
  let shape: AnyShape?

  public static let automatic: ButtonBorderShape = Self(shape: nil)
  public static let capsule: ButtonBorderShape = Self(shape: AnyShape(Capsule()))
  public static let circle: ButtonBorderShape = Self(shape: AnyShape(Circle()))
  public static let roundedRectangle: ButtonBorderShape = roundedRectangle(radius: 8)

  public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
    Self(shape: AnyShape(RoundedRectangle(cornerRadius: radius)))
  }
}
