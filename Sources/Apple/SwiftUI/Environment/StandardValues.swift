public enum ColorScheme: CaseIterable, Sendable { case light, dark }
public enum ColorSchemeContrast: CaseIterable, Sendable { case standard, increased }
public enum LayoutDirection: CaseIterable, Sendable { case leftToRight, rightToLeft }
public enum LegibilityWeight: Sendable { case regular, bold }
public enum UserInterfaceSizeClass: Sendable { case compact, regular }
public enum ScenePhase: Comparable, Sendable { case background, inactive, active }
public enum ControlSize: CaseIterable, Sendable { case mini, small, regular, large, extraLarge }
@frozen public enum Visibility: CaseIterable, Sendable { case automatic, visible, hidden }

extension EnvironmentValues {
  private struct SizeClasses {
    var horizontal: UserInterfaceSizeClass? = .compact
    var vertical: UserInterfaceSizeClass? = .regular
  }

  private struct Display {
    var isLuminanceReduced: Bool = false
  }

  public var calendar: Calendar {
    get { self[default: .current] }
    set { self[default: .current] = newValue }
  }

  public var timeZone: TimeZone {
    get { self[default: .current] }
    set { self[default: .current] = newValue }
  }

  public var controlSize: ControlSize {
    get { self[default: .regular] }
    set { self[default: .regular] = newValue }
  }

  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[default: SizeClasses()].horizontal }
    set { self[default: SizeClasses()].horizontal = newValue }
  }

  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[default: SizeClasses()].vertical }
    set { self[default: SizeClasses()].vertical = newValue }
  }

  public var isLuminanceReduced: Bool {
    get { self[default: Display()].isLuminanceReduced }
    set { self[default: Display()].isLuminanceReduced = newValue }
  }

  var defaultAppStorage: UserDefaults? {
    get { self[object: UserDefaults.self] }
    set { self[object: UserDefaults.self] = newValue }
  }

  public var pixelLength: CGFloat { 1 / displayScale }

  public var scenePhase: ScenePhase {
    get { self[default: .active] }
    set { self[default: .active] = newValue }
  }

  public var accessibilityReduceMotion: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  public var accessibilityInvertColors: Bool { false }
  public var accessibilityShowButtonShapes: Bool { false }
  public var accessibilityVoiceOverEnabled: Bool { false }
}

/// The appearance that a screen asks for, whatever the phone's is.
package struct PreferredColorSchemeKey: PreferenceKey {
  package static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
    value = value ?? nextValue()
  }
}

extension View {
  public func colorScheme(_ colorScheme: ColorScheme) -> some View {
    changingEnvironment { $0.colorScheme = colorScheme }
  }

  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    preference(key: PreferredColorSchemeKey.self, value: colorScheme)
  }

  public func controlSize(_ controlSize: ControlSize) -> some View {
    changingEnvironment { $0.controlSize = controlSize }
  }

  public func disabled(_ disabled: Bool) -> some View {
    changingEnvironment { $0.isEnabled = $0.isEnabled && !disabled }
  }
}
