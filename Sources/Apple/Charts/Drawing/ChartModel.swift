internal import VitrineModel

/// All that can be worked out about a chart before its size is known.
@MainActor
final class ChartModel {
  /// A part of an axis, at one value.
  struct Guide {
    let part: AxisPart
    let edge: Edge
    /// The stretch of coordinates from this value to the next, or a category's band.
    let start: Double
    let end: Double
    let isCategory: Bool
    let preset: AxisMarkPreset
    /// Whether it is a category's name above a horizontal bar.
    let isAboveBand: Bool
    let label: AnyView?

    var isOnX: Bool { edge == .top || edge == .bottom }
  }

  let marks: [Mark]
  let options: ChartOptions
  let x: Scale
  let y: Scale
  let guides: [Guide]
  let styles: StyleScale
  let groups: Ordinals
  let symbols: Ordinals
  let hasLabelsAboveBands: Bool
  private let plainStyle: AnyShapeStyle

  init(marks given: [Mark], in environment: EnvironmentValues) {
    let marks = given.filter { ($0.x.data + $0.y.data).allSatisfy(\.isFinite) }.stacked()
    if marks.contains(where: { mark in mark.groupAxis.map { mark[$0].isRange } ?? false }) {
      Approximation.ignored.note("grouping marks along the axis that they grow on")
    }
    options = environment.chart
    var x = Scale(data: marks.flatMap(\.x.data), options: options.x, axis: .horizontal)
    var y = Scale(data: marks.flatMap(\.y.data), options: options.y, axis: .vertical)
    guides =
      Self.guides(options.x, on: &x, axis: .horizontal, calendar: environment.calendar)
      + Self.guides(options.y, on: &y, axis: .vertical, calendar: environment.calendar)
    (self.marks, self.x, self.y) = (marks, x, y)
    styles = StyleScale(data: marks.compactMap(\.styleKey), rule: options.styles)
    groups = Ordinals(marks.compactMap(\.group))
    symbols = Ordinals(marks.compactMap(\.symbolKey))
    hasLabelsAboveBands = guides.contains { $0.isAboveBand && $0.label != nil }
    plainStyle = environment.hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(.tint)
  }

  func style(of mark: Mark) -> AnyShapeStyle {
    mark.style ?? mark.styleKey.map(styles.style) ?? plainStyle
  }

  func symbol(for key: Datum?) -> AnyChartSymbolShape {
    let all = BasicChartSymbolShape.all
    return AnyChartSymbolShape(all[(key.flatMap { symbols[$0] } ?? 0) % all.count])
  }

  private static func guides(
    _ options: ChartOptions.Dimension, on scale: inout Scale, axis: Axis, calendar: Calendar
  ) -> [Guide] {
    guard !options.isAxisHidden else { return [] }
    let isCategory = scale.kind == .category
    return (options.axes ?? AxisMarks().rules).flatMap { rule -> [Guide] in
      let ticks = Ticks(rule.values, on: &scale, calendar: calendar)
      let all = ticks.coordinates
      let edge: Edge =
        axis == .horizontal
        ? (rule.position == .top ? .top : .bottom)
        : rule.position == .leading || isCategory && rule.position != .trailing
          ? .leading : .trailing
      return all.enumerated().flatMap { index, coordinate -> [Guide] in
        guard let datum = scale.datum(at: coordinate) else { return [] }
        let value = AxisValue(
          index: index, count: all.count, datum: datum, hasTick: axis == .horizontal && !isCategory)
        let next = index + 1 < all.count ? all[index + 1] : scale.upper
        return rule.parts(value).map { part in
          let label = part.content ?? { AnyView(ticks.label(for: $0)) }
          return Guide(
            part: part, edge: edge, start: isCategory ? coordinate - 0.5 : coordinate,
            end: isCategory ? coordinate + 0.5 : next, isCategory: isCategory, preset: rule.preset,
            isAboveBand: isCategory && axis == .vertical && rule.preset == .automatic,
            label: part.kind == .label ? label(datum) : nil)
        }
      }
    }
  }
}
