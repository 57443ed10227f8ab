/// What `chartForegroundStyleScale` has said.
struct StyleRule {
  var domain: [Datum] = []
  var styles: [AnyShapeStyle] = []
  var gradient: Gradient?
  var type: ScaleType = .linear
  var mapping: ((Datum) -> AnyShapeStyle?)?
}

/// Gives a style to each value of `foregroundStyle(by:)`.
struct StyleScale {
  let keys: Ordinals
  /// Nil unless the keys are quantities, which blend from one colour to another.
  let quantities: ClosedRange<Double>?
  private let rule: StyleRule

  private static let palette: [Color] = [.blue, .green, .orange, .purple, .red, .cyan, .yellow]

  init(data: [Datum], rule: StyleRule) {
    self.rule = rule
    keys = Ordinals(rule.domain + data)
    let amounts = (rule.domain.isEmpty ? data : rule.domain).compactMap(\.magnitude)
      .filter(\.isFinite)
    quantities =
      amounts.isEmpty || !rule.styles.isEmpty || rule.mapping != nil
      ? nil : (amounts.min() ?? 0)...(amounts.max() ?? 0)
  }

  func style(for key: Datum) -> AnyShapeStyle {
    let index = keys[key] ?? 0
    if let mapped = rule.mapping?(key) { return mapped }
    if !rule.styles.isEmpty { return rule.styles[index % rule.styles.count] }
    if let quantities, let amount = key.magnitude {
      let scaled = rule.type.apply
      let (from, to) = (scaled(quantities.lowerBound), scaled(quantities.upperBound))
      let share = (scaled(amount) - from) / (to - from)
      return AnyShapeStyle(color(at: share.isFinite ? share : 1))
    }
    guard rule.gradient != nil else {
      return AnyShapeStyle(Self.palette[index % Self.palette.count])
    }
    return AnyShapeStyle(color(at: Double(index) / Double(max(keys.all.count - 1, 1))))
  }

  var gradient: Gradient { rule.gradient ?? Gradient(colors: [.blue.opacity(0.2), .blue]) }

  private func color(at share: Double) -> Color {
    let stops = gradient.stops
    guard let next = stops.firstIndex(where: { $0.location >= share }) else {
      return stops.last?.color ?? .clear
    }
    guard next > 0, stops[next].location > share else { return stops[next].color }
    let (from, to) = (stops[next - 1], stops[next])
    return from.color.mix(
      with: to.color, by: (share - from.location) / (to.location - from.location))
  }
}

extension View {
  public func chartForegroundStyleScale<DataValue: Plottable, S: ShapeStyle>(
    _ mapping: KeyValuePairs<DataValue, S>
  ) -> some View {
    // A repeated key must not shift the styles of those after it.
    var seen: Set<Datum> = []
    let pairs = mapping.filter { seen.insert(Datum($0.key)).inserted }
    return chartForegroundStyleScale(domain: pairs.map(\.key), range: pairs.map(\.value))
  }

  public func chartForegroundStyleScale<Domain: ScaleDomain, Range: ScaleRange>(
    domain: Domain, range: Range, type: ScaleType? = nil
  ) -> some View where Range.VisualValue: ShapeStyle {
    chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(range: range, type: type)
  }

  public func chartForegroundStyleScale<Domain: ScaleDomain>(domain: Domain, type: ScaleType? = nil)
    -> some View
  {
    charting {
      $0.styles.domain = DomainRule(domain).data
      $0.styles.type = type ?? $0.styles.type
    }
  }

  public func chartForegroundStyleScale<Range: ScaleRange>(range: Range, type: ScaleType? = nil)
    -> some View
  where Range.VisualValue: ShapeStyle {
    charting {
      $0.styles.type = type ?? $0.styles.type
      $0.styles.gradient = range as? Gradient
      $0.styles.styles = (range as? [Range.VisualValue] ?? []).map { AnyShapeStyle($0) }
    }
  }

  public func chartForegroundStyleScale<DataValue: Plottable, S: ShapeStyle>(
    mapping: @escaping (DataValue) -> S
  ) -> some View {
    charting {
      $0.styles.mapping = { $0.value(as: DataValue.self).map { AnyShapeStyle(mapping($0)) } }
    }
  }

  public func chartForegroundStyleScale<Domain: Collection, S: ShapeStyle>(
    domain: Domain, mapping: @escaping (Domain.Element) -> S
  ) -> some View where Domain.Element: Plottable {
    chartForegroundStyleScale(domain: Array(domain), range: domain.map(mapping))
  }
}
