internal import VitrineModel

public struct WidgetRenderingMode: Equatable, Sendable, CustomStringConvertible {
  public let description: String

  public static let fullColor: WidgetRenderingMode = Self(description: "fullColor")
  public static let accented: WidgetRenderingMode = Self(description: "accented")
  public static let vibrant: WidgetRenderingMode = Self(description: "vibrant")
}

/// Where a widget's views find themselves.
struct WidgetPlace: EnvironmentKey {
  static var defaultValue: WidgetPlace { WidgetPlace() }

  var family: WidgetFamily = .systemMedium
  var renderingMode: WidgetRenderingMode = .fullColor
  var margins: EdgeInsets = EdgeInsets()
  var showsBackground: Bool = true
}

extension EnvironmentValues {
  public var widgetFamily: WidgetFamily { self[WidgetPlace.self].family }
  public var widgetContentMargins: EdgeInsets { self[WidgetPlace.self].margins }
  public var showsWidgetContainerBackground: Bool { self[WidgetPlace.self].showsBackground }

  /// Only a watch face has room for a label.
  public var showsWidgetLabel: Bool { false }

  public var widgetRenderingMode: WidgetRenderingMode {
    get { self[WidgetPlace.self].renderingMode }
    set { self[WidgetPlace.self].renderingMode = newValue }
  }
}

extension ContainerBackgroundPlacement {
  public static let widget: ContainerBackgroundPlacement = Self(name: "widget")
}

extension View {
  public func widgetAccentable(_ accentable: Bool = true) -> some View {
    marked(accentable ? .accent : nil)
  }

  fileprivate func marked(_ tinting: Tinting?) -> some View {
    EnvironmentReader { environment in
      if let tinting, environment.widgetRenderingMode == .accented {
        applying(.tinting(tinting))
      } else {
        self
      }
    }
  }

  // These apply on a watch face only.

  public func widgetLabel<Label: View>(@ViewBuilder label: () -> Label) -> some View { self }
  public func widgetLabel(_ label: LocalizedStringKey) -> some View { self }
  @_disfavoredOverload public func widgetLabel<S: StringProtocol>(_ label: S) -> some View { self }
  public func widgetCurvesContent(_ curves: Bool = true) -> some View { self }
}

public enum WidgetAccentedRenderingMode: Sendable {
  case accented, desaturated, accentedDesaturated, fullColor
}

extension Image {
  @MainActor @preconcurrency
  public func widgetAccentedRenderingMode(_ renderingMode: WidgetAccentedRenderingMode?)
    -> some View
  {
    let tinting: Tinting? =
      switch renderingMode {
      case nil: nil
      case .accented: .accent
      case .desaturated: .desaturated
      case .accentedDesaturated: .accentDesaturated
      case .fullColor: Tinting.none
      }
    return marked(tinting)
  }
}

public struct AccessoryWidgetBackground: View {
  public init() {}

  public var body: some View { Color.white.opacity(0.18) }
}
