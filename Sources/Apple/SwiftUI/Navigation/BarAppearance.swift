internal import VitrineModel

public enum ToolbarPlacement: Hashable, Sendable {
  case automatic, navigationBar, bottomBar, tabBar
}

struct BarAppearance {
  var visibility: Visibility?
  var background: AnyShapeStyle?
  var backgroundVisibility: Visibility?
  var colorScheme: ColorScheme?
}

/// How the views on a screen want its bars to look. Inner and earlier ones win.
struct BarAppearances: PreferenceKey {
  private var bars: [ToolbarPlacement: BarAppearance] = [:]

  subscript(bar: ToolbarPlacement) -> BarAppearance {
    get { bars[bar] ?? BarAppearance() }
    set { bars[bar] = newValue }
  }

  static var defaultValue: BarAppearances { BarAppearances() }

  static func reduce(value: inout BarAppearances, nextValue: () -> BarAppearances) {
    value.bars.merge(nextValue().bars) {
      BarAppearance(
        visibility: $0.visibility ?? $1.visibility, background: $0.background ?? $1.background,
        backgroundVisibility: $0.backgroundVisibility ?? $1.backgroundVisibility,
        colorScheme: $0.colorScheme ?? $1.colorScheme)
    }
  }
}

extension View {
  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    styling(bars, BarAppearance(visibility: visibility))
  }

  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  {
    styling(bars, BarAppearance(visibility: visibility))
  }

  public func toolbarBackground<S: ShapeStyle>(_ style: S, for bars: ToolbarPlacement...)
    -> some View
  {
    styling(bars, BarAppearance(background: AnyShapeStyle(style)))
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  {
    styling(bars, BarAppearance(backgroundVisibility: visibility))
  }

  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...)
    -> some View
  {
    styling(bars, BarAppearance(backgroundVisibility: visibility))
  }

  public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...)
    -> some View
  {
    styling(bars, BarAppearance(colorScheme: colorScheme))
  }

  private func styling(_ bars: [ToolbarPlacement], _ appearance: BarAppearance) -> some View {
    transformPreference(BarAppearances.self) { value in
      var own = BarAppearances()
      for bar in bars.isEmpty ? [.automatic] : bars {
        own[bar == .automatic ? .navigationBar : bar] = appearance
      }
      BarAppearances.reduce(value: &value) { own }
    }
  }

  /// A bar is clear unless it covers some content or is asked to show its background.
  func barBackground(_ appearance: BarAppearance, edge: VerticalEdge, isCovering: Bool) -> some View
  {
    let isShown =
      appearance.backgroundVisibility == .visible
      || isCovering && appearance.backgroundVisibility != .hidden
    return background {
      if isShown {
        Rectangle().fill(appearance.background ?? AnyShapeStyle(.bar))
          .ignoresSafeArea(edges: [edge == .top ? .top : .bottom, .horizontal])
          .overlay(alignment: edge == .top ? .bottom : .top) {
            EnvironmentReader { if !$0.hasGlass { Divider() } }
          }
          .blockingTouches()
      }
    }
    .changingEnvironment {
      guard isShown, let scheme = appearance.colorScheme else { return }
      ($0.colorScheme, $0.placement.barColorScheme) = (scheme, scheme)
    }
  }
}

extension Painter {
  /// Whether some content runs on under a bar whose top is at `y`.
  func hasElements(from first: Int, below y: CGFloat) -> Bool {
    elements[first...].contains { $0.frame.maxY > y + .slack }
  }
}

public enum ToolbarRole: Sendable {
  case automatic, navigationStack, browser, editor
}

extension View {
  public func toolbarRole(_ role: ToolbarRole) -> some View {
    Primitive { context in
      if role == .browser || role == .editor {
        Approximation.substitutedStyle.note("a toolbar with a role")
      }
      return nodes(in: context)
    }
  }
}
