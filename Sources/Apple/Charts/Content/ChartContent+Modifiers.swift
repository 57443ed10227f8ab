internal import VitrineModel

extension ChartContent {
  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some ChartContent {
    filling(\.style, with: AnyShapeStyle(style))
  }

  public func foregroundStyle<D>(by value: PlottableValue<D>) -> some ChartContent {
    filling(\.styleKey, with: value.datum)
  }

  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
    changingMarks { $0.stylesSpanPlot = aligns }
  }

  /// Marks are always grouped along the axis that they do not grow along.
  public func position<P>(
    by value: PlottableValue<P>, axis: Axis? = nil, span: MarkDimension = .automatic
  ) -> some ChartContent {
    changingMarks {
      if $0.group == nil { ($0.group, $0.groupAxis, $0.groupSpan) = (value.datum, axis, span) }
    }
  }

  public func lineStyle(_ style: StrokeStyle) -> some ChartContent {
    filling(\.stroke, with: style)
  }

  public func lineStyle<D>(by value: PlottableValue<D>) -> some ChartContent {
    filling(\.series, with: value.datum).ignoring("the dash pattern of lineStyle(by:)")
  }

  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    filling(\.interpolation, with: method)
  }

  public func symbol<S: ChartSymbolShape>(_ symbol: S) -> some ChartContent {
    filling(\.symbol, with: .shape(AnyChartSymbolShape(symbol)))
  }

  public func symbol<V: View>(@ViewBuilder symbol: () -> V) -> some ChartContent {
    filling(\.symbol, with: .view(AnyView(symbol())))
  }

  public func symbol<D>(by value: PlottableValue<D>) -> some ChartContent {
    filling(\.symbolKey, with: value.datum)
  }

  public func symbolSize(_ size: CGSize) -> some ChartContent { filling(\.symbolSize, with: size) }

  public func symbolSize(_ area: CGFloat) -> some ChartContent {
    let diameter = 2 * (max(area, 0) / .pi).squareRoot()
    return symbolSize(CGSize(width: diameter, height: diameter))
  }

  public func symbolSize<D>(by value: PlottableValue<D>) -> some ChartContent {
    ignoring("symbolSize(by:)")
  }

  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous)
    -> some ChartContent
  { filling(\.corners, with: (radius, style)) }

  public func zIndex(_ value: Double) -> some ChartContent { filling(\.zIndex, with: value) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    changingMarks { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }

  public func offset(_ value: CGSize) -> some ChartContent {
    offset(x: value.width, y: value.height)
  }

  public func opacity(_ value: Double) -> some ChartContent { adding { $0.opacity(value) } }
  public func blur(radius: CGFloat) -> some ChartContent { adding { $0.blur(radius: radius) } }

  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    adding { $0.clipShape(shape, style: style) }
  }

  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some ChartContent {
    adding { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  public func mask<C: ChartContent>(@ChartContentBuilder content: () -> C) -> some ChartContent {
    ignoring("a mask on chart content")
  }

  public func annotation<C: View>(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center,
    spacing: CGFloat? = nil, @ViewBuilder content: () -> C
  ) -> some ChartContent {
    let annotation = Annotation(
      position: position, alignment: alignment, spacing: spacing ?? 4, content: AnyView(content()))
    return changingMarks { $0.annotations.append(annotation) }
  }

  public func annotation<C: View>(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center,
    spacing: CGFloat? = nil, overflowResolution: AnnotationOverflowResolution,
    @ViewBuilder content: () -> C
  ) -> some ChartContent {
    annotation(position: position, alignment: alignment, spacing: spacing, content: content)
      .ignoring("an annotation's overflowResolution")
  }

  private func filling<Value>(_ keyPath: WritableKeyPath<Mark, Value?>, with value: Value)
    -> AnyChartContent
  {
    changingMarks { if $0[keyPath: keyPath] == nil { $0[keyPath: keyPath] = value } }
  }

  private func adding(_ effect: @escaping @MainActor (AnyView) -> any View) -> AnyChartContent {
    changingMarks { $0.effects.append(effect) }
  }

  fileprivate func ignoring(_ what: String) -> AnyChartContent {
    changingMarks { _ in Approximation.ignored.note(what) }
  }
}

extension ChartContent {
  public func accessibilityHidden(_ hidden: Bool) -> some ChartContent {
    adding { $0.accessibilityHidden(hidden) }
  }

  public func accessibilityIdentifier(_ identifier: String) -> some ChartContent {
    adding { $0.accessibilityIdentifier(identifier) }
  }

  public func accessibilityLabel(_ text: Text) -> some ChartContent {
    adding { $0.accessibilityLabel(text) }
  }
  public func accessibilityLabel(_ key: LocalizedStringKey) -> some ChartContent {
    accessibilityLabel(Text(key))
  }
  @_disfavoredOverload
  public func accessibilityLabel(_ string: some StringProtocol) -> some ChartContent {
    accessibilityLabel(Text(string))
  }

  public func accessibilityValue(_ text: Text) -> some ChartContent {
    adding { $0.accessibilityValue(text) }
  }
  public func accessibilityValue(_ key: LocalizedStringKey) -> some ChartContent {
    accessibilityValue(Text(key))
  }
  @_disfavoredOverload
  public func accessibilityValue(_ string: some StringProtocol) -> some ChartContent {
    accessibilityValue(Text(string))
  }
}
