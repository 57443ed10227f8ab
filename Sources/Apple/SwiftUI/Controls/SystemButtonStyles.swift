internal import VitrineModel

public struct PlainButtonStyle: PrimitiveButtonStyle {
  @Environment(\.isEnabled) private var isEnabled

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.opacity(isEnabled ? 1 : 0.5)
  }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle {
  @Environment(\.self) private var environment

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.foregroundStyle(environment.buttonInk(for: configuration.role))
      .multilineTextAlignment(environment.enclosingList == nil ? .center : .leading)
  }
}

/// A button in a widget is bordered unless it is given another style.
public struct DefaultButtonStyle: PrimitiveButtonStyle {
  @Environment(\.isWidget) private var isWidget

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if isWidget {
      BorderedButton(configuration: configuration, isProminent: false)
    } else {
      Primitive {
        $0.evaluate(BorderlessButtonStyle()) { $0.makeBody(configuration: configuration) }
      }
    }
  }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: false)
  }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    BorderedButton(configuration: configuration, isProminent: true)
  }
}

private struct BorderedButton: View {
  let configuration: PrimitiveButtonStyleConfiguration
  let isProminent: Bool
  @Environment(\.self) private var environment

  var body: some View {
    configuration.label
      .font(environment.font ?? (environment.controlSize.isSmall ? .subheadline : .body))
      .multilineTextAlignment(.center)
      .foregroundStyle(ink)
      .padding(.horizontal, padding.width)
      .padding(.vertical, padding.height)
      .background(fill, in: shape)
  }

  /// Measured by others on iOS 26.
  private var padding: CGSize {
    switch environment.controlSize {
    case .mini, .small: CGSize(width: 10, height: 5)
    case .regular: CGSize(width: 12, height: 7)
    case .large, .extraLarge: CGSize(width: 20, height: 15)
    }
  }

  private var ink: AnyShapeStyle {
    guard isProminent else { return environment.buttonInk(for: configuration.role) }
    return AnyShapeStyle(environment.isEnabled ? Color.white : .primary.opacity(0.17))
  }

  private var fill: AnyShapeStyle {
    guard environment.isEnabled else { return AnyShapeStyle(.fill.secondary) }
    if isProminent {
      return configuration.role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint)
    }
    return environment.styles.tint == nil
      ? AnyShapeStyle(.fill.secondary) : AnyShapeStyle(.tint.opacity(0.18))
  }

  /// The large radius is from a picture drawn by iOS 17; the regular one is an estimate.
  private var shape: AnyShape {
    let isCapsule = environment.hasGlass || environment.isWidget || environment.controlSize.isSmall
    return environment[default: ButtonBorderShape.automatic].shape
      ?? (isCapsule
        ? AnyShape(Capsule())
        : AnyShape(RoundedRectangle(cornerRadius: padding.height < 10 ? 7 : 9)))
  }
}

extension ControlSize {
  fileprivate var isSmall: Bool { self == .mini || self == .small }
}

extension EnvironmentValues {
  /// A foreground style set around a button wins over its tint.
  fileprivate func buttonInk(for role: ButtonRole?) -> AnyShapeStyle {
    if foreground != nil { return AnyShapeStyle(.foreground) }
    if !isEnabled { return AnyShapeStyle(.tertiary) }
    return role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint)
  }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
  public static var automatic: Self { Self() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
  public static var plain: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
  public static var borderless: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
  public static var bordered: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
}
