public struct PresentationDetent: Hashable, Sendable {
  private var fraction: CGFloat = 0
  private var points: CGFloat = 0

  public static let medium: PresentationDetent = fraction(0.53)
  public static let large: PresentationDetent = fraction(1)

  public static func fraction(_ fraction: CGFloat) -> PresentationDetent {
    Self(fraction: fraction)
  }
  public static func height(_ height: CGFloat) -> PresentationDetent { Self(points: height) }

  fileprivate func height(outOf most: CGFloat) -> CGFloat {
    max(0, min(most, fraction * most + points))
  }
}

/// What a sheet's content asks of it.
struct SheetOptions: PreferenceKey {
  var detents: Set<PresentationDetent> = []
  var selected: PresentationDetent?
  var dragIndicator: Visibility?
  var cornerRadius: CGFloat?
  var background: AnyShapeStyle?
  var mustStay: Bool = false

  static var defaultValue: SheetOptions { SheetOptions() }

  static func reduce(value: inout SheetOptions, nextValue: () -> SheetOptions) {
    let next = nextValue()
    if value.detents.isEmpty { (value.detents, value.selected) = (next.detents, next.selected) }
    value.dragIndicator = value.dragIndicator ?? next.dragIndicator
    value.cornerRadius = value.cornerRadius ?? next.cornerRadius
    value.background = value.background ?? next.background
    value.mustStay = value.mustStay || next.mustStay
  }

  /// A sheet opens at its lowest detent.
  func height(outOf most: CGFloat) -> CGFloat {
    selected?.height(outOf: most) ?? detents.map { $0.height(outOf: most) }.min() ?? most
  }
}

extension View {
  public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
    transformPreference(SheetOptions.self) { $0.detents = detents }
  }

  public func presentationDetents(
    _ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>
  ) -> some View {
    transformPreference(SheetOptions.self) {
      ($0.detents, $0.selected) = (detents, selection.wrappedValue)
    }
  }

  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    transformPreference(SheetOptions.self) {
      $0.dragIndicator = visibility == .automatic ? nil : visibility
    }
  }

  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    transformPreference(SheetOptions.self) { $0.cornerRadius = cornerRadius }
  }

  public func presentationBackground<S: ShapeStyle>(_ style: S) -> some View {
    transformPreference(SheetOptions.self) { $0.background = AnyShapeStyle(style) }
  }

  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    transformPreference(SheetOptions.self) { $0.mustStay = isDisabled }
  }
}
