/// Any mark, with what its modifiers have said. Nil leaves a choice to a modifier further out.
struct Mark {
  enum Kind { case bar, rectangle, line, area, point, rule, sector }

  let kind: Kind
  var x: Extent
  var y: Extent
  var width: MarkDimension = .automatic
  var height: MarkDimension = .automatic
  var stacking: MarkStackingMethod = .unstacked
  var series: Datum?
  var sector: Sector?

  var style: AnyShapeStyle?
  var styleKey: Datum?
  var stylesSpanPlot: Bool = false
  var group: Datum?
  var groupAxis: Axis?
  var groupSpan: MarkDimension = .automatic
  var stroke: StrokeStyle?
  var interpolation: InterpolationMethod?
  var symbol: Symbol?
  var symbolKey: Datum?
  var symbolSize: CGSize?
  var corners: (radius: CGFloat, style: RoundedCornerStyle)?
  var offset: CGSize = .zero
  var zIndex: Double?
  var annotations: [Annotation] = []
  var effects: [@MainActor (AnyView) -> any View] = []

  /// Whether a bar or area grows along x, and whether stacking left another bar beyond this one.
  var isHorizontal: Bool = false
  var isCovered: Bool = false

  enum Symbol {
    case shape(AnyChartSymbolShape)
    case view(AnyView)
  }

  subscript(axis: Axis) -> Extent {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

/// Where a mark is along one axis.
enum Extent: Hashable {
  case value(Datum)
  /// A stretch, such as a day, that the mark sits in.
  case bin(Datum, Datum)
  /// A stretch that the mark covers.
  case range(Datum, Datum)
  /// From the plot's top or leading edge. Nil is the edge itself.
  case points(CGFloat?, CGFloat?)

  init(_ value: PlottableValue<some Plottable>) {
    self = value.end.map { .bin(value.datum, $0) } ?? .value(value.datum)
  }

  init<Value>(_ start: PlottableValue<Value>, _ end: PlottableValue<Value>) {
    self = .range(start.datum, end.datum)
  }

  var data: [Datum] {
    switch self {
    case .value(let datum): [datum]
    case .bin(let start, let end), .range(let start, let end): [start, end]
    case .points: []
    }
  }

  var number: Double? { if case .value(let datum) = self { datum.number } else { nil } }
  var isRange: Bool { if case .range = self { true } else { false } }
}

struct Sector {
  let angle: Extent
  let inner: MarkDimension
  let outer: MarkDimension
  let inset: CGFloat

  var amount: Double {
    let ends = angle.data.compactMap(\.magnitude)
    let amount = ends.count == 2 ? ends[1] - ends[0] : ends.first ?? 1
    return amount.isFinite ? max(amount, 0) : 0
  }
}

public struct MarkDimension: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  private enum Rule {
    case automatic
    case fixed(CGFloat)
    case ratio(CGFloat)
    case inset(CGFloat)
  }

  private let rule: Rule

  private init(_ rule: Rule) { self.rule = rule }
  public init(floatLiteral value: Double) { rule = .fixed(value) }
  public init(integerLiteral value: Int) { rule = .fixed(CGFloat(value)) }

  public static var automatic: MarkDimension { Self(.automatic) }

  public static func fixed(_ value: CGFloat) -> MarkDimension { Self(.fixed(value)) }
  public static func ratio(_ value: CGFloat) -> MarkDimension { Self(.ratio(value)) }
  public static func inset(_ value: CGFloat) -> MarkDimension { Self(.inset(value)) }

  /// `sides` is how many edges an inset is taken from.
  func length(in room: CGFloat, automatic ratio: CGFloat, sides: CGFloat = 2) -> CGFloat {
    switch rule {
    case .automatic: room * ratio
    case .fixed(let length): length
    case .ratio(let ratio): room * ratio
    case .inset(let inset): max(room - sides * inset, 0)
    }
  }
}

public struct MarkStackingMethod: Equatable, Sendable {
  private let name: String

  public static var standard: MarkStackingMethod { Self(name: "standard") }
  public static var normalized: MarkStackingMethod { Self(name: "normalized") }
  public static var center: MarkStackingMethod { Self(name: "center") }
  public static var unstacked: MarkStackingMethod { Self(name: "unstacked") }
}
