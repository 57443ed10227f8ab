internal import VitrineModel

public struct Chart<Content: ChartContent>: View {
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  public init<Data: RandomAccessCollection, C: ChartContent>(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> C
  ) where Content == ForEach<Data, Data.Element.ID, C>, Data.Element: Identifiable {
    self.content = ForEach(data: data, content: content, identify: { $0.id })
  }

  public init<Data: RandomAccessCollection, ID: Hashable, C: ChartContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ChartContentBuilder content: @escaping (Data.Element) -> C
  ) where Content == ForEach<Data, ID, C> {
    self.content = ForEach(data: data, content: content, identify: { $0[keyPath: id] })
  }

  public var body: some View {
    Primitive { context in
      Approximation.estimatedControl.note("charts")
      if context.environment.layoutDirection == .rightToLeft {
        Approximation.ignored.note("in charts, the right-to-left direction")
      }
      return ChartBody(ChartModel(marks: content.marks(in: context), in: context.environment))
        .environment(\.layoutDirection, .leftToRight)
        .environment(\.chart, ChartOptions())
        .nodes(in: context)
    }
  }
}

/// What the modifiers around a chart have said.
struct ChartOptions: EnvironmentKey {
  static var defaultValue: ChartOptions { ChartOptions() }

  struct Dimension {
    var domain: DomainRule = DomainRule()
    var type: ScaleType = .linear
    var range: PlotDimensionScaleRange = PlotDimensionScaleRange()
    var isAxisHidden: Bool = false
    var axes: [AxisRule]?
    var title:
      (view: AnyView, position: AnnotationPosition, alignment: Alignment?, spacing: CGFloat?)?
  }

  struct Legend {
    var isHidden: Bool = false
    var position: AnnotationPosition = .automatic
    var alignment: Alignment?
    var spacing: CGFloat?
    var content: AnyView?
  }

  var x: Dimension = Dimension()
  var y: Dimension = Dimension()
  var styles: StyleRule = StyleRule()
  var legend: Legend = Legend()
  var plotStyle: (@MainActor (ChartPlotContent) -> AnyView)?
}

extension EnvironmentValues {
  var chart: ChartOptions {
    get { self[ChartOptions.self] }
    set { self[ChartOptions.self] = newValue }
  }
}

extension View {
  func charting(_ change: @escaping @MainActor (inout ChartOptions) -> Void) -> some View {
    transformEnvironment(\.chart) { change(&$0) }
  }
}
