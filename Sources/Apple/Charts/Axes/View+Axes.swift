internal import VitrineModel

extension View {
  public func chartXAxis(_ visibility: Visibility) -> some View {
    charting { $0.x.isAxisHidden = visibility == .hidden }
  }

  public func chartXAxis<Content: AxisContent>(@AxisContentBuilder content: () -> Content)
    -> some View
  {
    let axes = content().rules
    return charting { $0.x.axes = axes }
  }

  public func chartXScale<Domain: ScaleDomain>(domain: Domain, type: ScaleType? = nil) -> some View
  {
    charting { $0.x.domain = DomainRule(domain) }.chartXScale(type: type)
  }

  public func chartXScale<Range: PositionScaleRange>(range: Range, type: ScaleType? = nil)
    -> some View
  {
    charting { $0.x.range = PlotDimensionScaleRange(range) }.chartXScale(type: type)
  }

  public func chartXScale<Domain: ScaleDomain, Range: PositionScaleRange>(
    domain: Domain, range: Range, type: ScaleType? = nil
  ) -> some View {
    chartXScale(domain: domain).chartXScale(range: range, type: type)
  }

  public func chartXScale(type: ScaleType? = nil) -> some View {
    charting { $0.x.type = type ?? $0.x.type }
  }

  public func chartXAxisLabel<C: View>(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> C
  ) -> some View {
    let view = AnyView(content())
    return charting { $0.x.title = (view, position, alignment, spacing) }
  }

  public func chartXAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic,
    alignment: Alignment? = nil, spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
  }

  @_disfavoredOverload
  public func chartXAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic,
    alignment: Alignment? = nil, spacing: CGFloat? = nil
  ) -> some View {
    chartXAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
  }

  /// Nothing is selected in a still picture.
  public func chartXSelection<P: Plottable>(value: Binding<P?>) -> some View { self }

  public func chartXVisibleDomain<P: Plottable & Numeric>(length: P) -> some View {
    noting(.ignored, "a chart's visible domain")
  }
}

extension View {
  public func chartYAxis(_ visibility: Visibility) -> some View {
    charting { $0.y.isAxisHidden = visibility == .hidden }
  }

  public func chartYAxis<Content: AxisContent>(@AxisContentBuilder content: () -> Content)
    -> some View
  {
    let axes = content().rules
    return charting { $0.y.axes = axes }
  }

  public func chartYScale<Domain: ScaleDomain>(domain: Domain, type: ScaleType? = nil) -> some View
  {
    charting { $0.y.domain = DomainRule(domain) }.chartYScale(type: type)
  }

  public func chartYScale<Range: PositionScaleRange>(range: Range, type: ScaleType? = nil)
    -> some View
  {
    charting { $0.y.range = PlotDimensionScaleRange(range) }.chartYScale(type: type)
  }

  public func chartYScale<Domain: ScaleDomain, Range: PositionScaleRange>(
    domain: Domain, range: Range, type: ScaleType? = nil
  ) -> some View {
    chartYScale(domain: domain).chartYScale(range: range, type: type)
  }

  public func chartYScale(type: ScaleType? = nil) -> some View {
    charting { $0.y.type = type ?? $0.y.type }
  }

  public func chartYAxisLabel<C: View>(
    position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> C
  ) -> some View {
    let view = AnyView(content())
    return charting { $0.y.title = (view, position, alignment, spacing) }
  }

  public func chartYAxisLabel(
    _ labelKey: LocalizedStringKey, position: AnnotationPosition = .automatic,
    alignment: Alignment? = nil, spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(labelKey) }
  }

  @_disfavoredOverload
  public func chartYAxisLabel(
    _ label: some StringProtocol, position: AnnotationPosition = .automatic,
    alignment: Alignment? = nil, spacing: CGFloat? = nil
  ) -> some View {
    chartYAxisLabel(position: position, alignment: alignment, spacing: spacing) { Text(label) }
  }

  /// Nothing is selected in a still picture.
  public func chartYSelection<P: Plottable>(value: Binding<P?>) -> some View { self }

  public func chartYVisibleDomain<P: Plottable & Numeric>(length: P) -> some View {
    noting(.ignored, "a chart's visible domain")
  }
}
