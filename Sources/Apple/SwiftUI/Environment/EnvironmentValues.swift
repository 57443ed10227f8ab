package import VitrineModel

public struct EnvironmentValues {
  // The values that most views read are stored directly; the rest go by key.

  public var colorScheme: ColorScheme = .light
  public package(set) var colorSchemeContrast: ColorSchemeContrast = .standard
  public var dynamicTypeSize: DynamicTypeSize = .large
  public var legibilityWeight: LegibilityWeight?
  public var displayScale: CGFloat = 3
  public var layoutDirection: LayoutDirection = .leftToRight
  public var locale: Locale = .current
  public var isEnabled: Bool = true
  public var redactionReasons: RedactionReasons = []

  public var lineLimit: Int?
  public var multilineTextAlignment: TextAlignment = .leading
  public var truncationMode: Text.TruncationMode = .tail
  public var lineSpacing: CGFloat = 0
  public var allowsTightening: Bool = false
  public var minimumScaleFactor: CGFloat = 1
  public var textCase: Text.Case?
  public var imageScale: Image.Scale = .medium
  public var symbolVariants: SymbolVariants = .none
  public var symbolRenderingMode: SymbolRenderingMode?

  var reservedLines: Int = 0
  var textStyling: Shared<TextStyling> = Shared(TextStyling())
  var foreground: Foreground?
  var isPrivacySensitive: Bool = false
  package var isWidget: Bool = false
  var isSystemSized: Bool = false
  /// Whether the view is in a list or a lazy container, where it appears only once scrolled to.
  var isLazy: Bool = false
  /// Whether something may be asking where the views with identifiers are.
  var locatesViews: Bool = false
  /// The phone's setting, whatever limits the app or the bars put on it.
  private(set) var systemTextSize: DynamicTypeSize = .large
  private var baseTraits: ColorTraits = ColorTraits()
  private var keyed: [ObjectIdentifier: Any] = [:]

  public init() {}

  package init(variant: Variant) {
    baseTraits = variant.colorTraits
    colorScheme = baseTraits.isDark ? .dark : .light
    colorSchemeContrast = variant.increasesContrast ? .increased : .standard
    dynamicTypeSize = DynamicTypeSize(variant.textSize)
    systemTextSize = dynamicTypeSize
    legibilityWeight = variant.usesBoldText ? .bold : .regular
    displayScale = variant.device.scale
    layoutDirection = Self.direction(of: locale)
    horizontalSizeClass = variant.device.isPad ? .regular : .compact
  }

  public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
    get { keyed[ObjectIdentifier(key)].map { $0 as! K.Value } ?? K.defaultValue }
    set { keyed[ObjectIdentifier(key)] = newValue }
  }

  subscript<T: AnyObject>(object type: T.Type) -> T? {
    get { keyed[ObjectIdentifier(type)] as? T }
    set { keyed[ObjectIdentifier(type)] = newValue }
  }

  /// A built-in value that goes by its own type, so that it needs no key.
  subscript<T>(default fallback: @autoclosure () -> T) -> T {
    get { keyed[ObjectIdentifier(T.self)].map { $0 as! T } ?? fallback() }
    set { keyed[ObjectIdentifier(T.self)] = newValue }
  }

  package var colorTraits: ColorTraits {
    var traits = baseTraits
    traits.isDark = colorScheme == .dark
    traits.increasesContrast = colorSchemeContrast == .increased
    return traits
  }

  /// Whether the view is on a sheet, where dark backgrounds are a step lighter.
  var isElevated: Bool {
    get { baseTraits.isElevated }
    set { baseTraits.isElevated = newValue }
  }

  private static func direction(of locale: Locale) -> LayoutDirection {
    locale.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight
  }
}

/// A large value that is copied often and changed seldom.
final class Shared<Value> {
  let value: Value

  init(_ value: Value) {
    self.value = value
  }
}
