extension EnvironmentValues {
  private struct Container {
    var size: CGSize?
    var length: (Axis) -> CGFloat? = { _ in nil }
  }

  /// The room that the screen or the widget gives its content.
  package var containerSize: CGSize? {
    get { self[default: Container()].size }
    set { self[default: Container()] = Container(size: newValue) { newValue?[$0] } }
  }

  /// The same along one axis, unless a scroll view in between moves that way.
  var containerLength: (Axis) -> CGFloat? {
    get { self[default: Container()].length }
    set { self[default: Container()].length = newValue }
  }
}

extension View {
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center,
    _ length: @escaping (CGFloat, Axis) -> CGFloat = { length, _ in length }
  ) -> some View {
    EnvironmentReader { environment in
      let lengths = Axis.allCases.map { axis in
        axes.includes(axis) ? environment.containerLength(axis).map { length($0, axis) } : nil
      }
      frame(width: lengths[0], height: lengths[1], alignment: alignment)
    }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
    }
  }
}
