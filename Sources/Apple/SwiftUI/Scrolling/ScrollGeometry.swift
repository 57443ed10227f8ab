public struct ScrollGeometry: Equatable, Sendable {
  public var contentOffset: CGPoint
  public var contentSize: CGSize
  public var contentInsets: EdgeInsets
  public var containerSize: CGSize

  public init(
    contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize
  ) {
    self.contentOffset = contentOffset
    self.contentSize = contentSize
    self.contentInsets = contentInsets
    self.containerSize = containerSize
  }

  public var visibleRect: CGRect { CGRect(origin: contentOffset, size: containerSize) }
  public var bounds: CGRect { visibleRect }
}

/// How the outermost scroll areas in a view stand.
struct ScrollReport: PreferenceKey {
  let geometry: ScrollGeometry
  let axes: Axis.Set

  static var defaultValue: [ScrollReport] { [] }

  static func reduce(value: inout [ScrollReport], nextValue: () -> [ScrollReport]) {
    value += nextValue()
  }
}

extension View {
  public func onScrollGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (ScrollGeometry) -> T,
    action: @escaping (_ oldValue: T, _ newValue: T) -> Void
  ) -> some View {
    inspectingPreferences { values, painting in
      guard let geometry = values[ScrollReport.self].first?.geometry else { return }
      painting.report(transform(geometry), initially: true, to: action)
    }
  }

  public func onScrollVisibilityChange(threshold: Double = 0.5, _ action: @escaping (Bool) -> Void)
    -> some View
  {
    watching { painting in
      let frame = painting.frame
      let seen = frame.intersection(painting.painter.viewport ?? frame)
      let isVisible =
        !seen.isNull && seen.width * seen.height >= threshold * frame.width * frame.height
      painting.report(isVisible, initially: true) { action($1) }
    }
  }
}
