internal import VitrineModel

@MainActor @preconcurrency
public protocol AxisMark {}

extension Never: AxisMark {}

/// A grid line, tick or label at one value of an axis.
struct AxisPart {
  enum Kind { case gridLine, tick, label }

  let kind: Kind
  var isCentered: Bool?
  var stroke: StrokeStyle?
  var length: CGFloat?
  var style: AnyShapeStyle?
  var font: Font?
  var offset: CGSize = .zero
  var anchor: UnitPoint?
  var spacing: (horizontal: CGFloat?, vertical: CGFloat?)
  var mayCollide: Bool = false
  /// Nil for the standard label.
  var content: (@MainActor (Datum) -> AnyView?)?
}

@MainActor
private protocol PartList {
  var all: [AxisPart] { get }
}

public struct AnyAxisMark: AxisMark, PartList {
  fileprivate let all: [AxisPart]
}

extension AxisMark {
  var parts: [AxisPart] { (self as? any PartList)?.all ?? [] }

  public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some AxisMark {
    changing { $0.style = $0.style ?? AnyShapeStyle(style) }
  }

  public func font(_ font: Font?) -> some AxisMark { changing { $0.font = $0.font ?? font } }
  public func offset(_ value: CGSize) -> some AxisMark { offset(x: value.width, y: value.height) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
    changing { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }

  private func changing(_ change: (inout AxisPart) -> Void) -> AnyAxisMark {
    var parts = parts
    for index in parts.indices { change(&parts[index]) }
    return AnyAxisMark(all: parts)
  }
}

@resultBuilder
@MainActor @preconcurrency
public struct AxisMarkBuilder {
  public static func buildBlock(_ marks: any AxisMark...) -> AnyAxisMark {
    AnyAxisMark(all: marks.flatMap { $0.parts })
  }
  public static func buildIf(_ mark: AnyAxisMark?) -> AnyAxisMark { mark ?? buildBlock() }
  public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
  public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
}

public struct AxisGridLine: AxisMark, PartList {
  fileprivate let all: [AxisPart]

  public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
    all = [AxisPart(kind: .gridLine, isCentered: centered, stroke: stroke)]
  }
}

public struct AxisTick: AxisMark, PartList {
  public enum Length: Sendable { case automatic, label, longestLabel }

  fileprivate let all: [AxisPart]

  public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
    if length != .automatic { Approximation.ignored.note("an AxisTick's named length") }
    all = [AxisPart(kind: .tick, isCentered: centered, stroke: stroke)]
  }

  public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
    all = [AxisPart(kind: .tick, isCentered: centered, stroke: stroke, length: length)]
  }
}

public enum AxisValueLabelOrientation: Sendable {
  case automatic, horizontal, vertical, verticalReversed
}

public struct AxisValueLabelCollisionResolution: Sendable {
  fileprivate var isDisabled: Bool = false

  public static var automatic: Self { Self() }
  public static var greedy: Self { Self() }
  public static var disabled: Self { Self(isDisabled: true) }

  public static var truncate: Self {
    Approximation.ignored.note("the truncation of colliding axis labels")
    return Self()
  }

  public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self {
    if priority != 0 || minimumSpacing != nil {
      Approximation.ignored.note("the priority and spacing of colliding axis labels")
    }
    return Self()
  }
}

public struct AxisValueLabel<Content: View>: AxisMark, PartList {
  fileprivate let all: [AxisPart]

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
  ) {
    let view = AnyView(content())
    self.init(
      centered, anchor, collisionResolution, orientation, (horizontalSpacing, verticalSpacing),
      multiLabelAlignment, offsetsMarks
    ) { _ in view }
  }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Never {
    self.init(
      centered, anchor, collisionResolution, orientation, (horizontalSpacing, verticalSpacing),
      multiLabelAlignment, offsetsMarks, nil)
  }

  public init<Format: FormatStyle>(
    format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Never, Format.FormatInput: Plottable, Format.FormatOutput == String {
    self.init(
      centered, anchor, collisionResolution, orientation, (horizontalSpacing, verticalSpacing),
      multiLabelAlignment, offsetsMarks
    ) { $0.value(as: Format.FormatInput.self).map { AnyView(Text(format.format($0))) } }
  }

  public init(
    _ titleKey: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Text {
    self.init(
      centered, anchor, collisionResolution, orientation, (horizontalSpacing, verticalSpacing),
      multiLabelAlignment, offsetsMarks
    ) { _ in AnyView(Text(titleKey)) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
    multiLabelAlignment: Alignment? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
    orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) where Content == Text {
    self.init(
      centered, anchor, collisionResolution, orientation, (horizontalSpacing, verticalSpacing),
      multiLabelAlignment, offsetsMarks
    ) { _ in AnyView(Text(title)) }
  }

  private init(
    _ isCentered: Bool?, _ anchor: UnitPoint?, _ collisions: AxisValueLabelCollisionResolution,
    _ orientation: AxisValueLabelOrientation, _ spacing: (CGFloat?, CGFloat?),
    _ multiLabelAlignment: Alignment?, _ offsetsMarks: Bool?,
    _ content: (@MainActor (Datum) -> AnyView?)?
  ) {
    if multiLabelAlignment != nil { Approximation.ignored.note("multiLabelAlignment") }
    if offsetsMarks != nil { Approximation.ignored.note("offsetsMarks") }
    if orientation == .vertical || orientation == .verticalReversed {
      Approximation.ignored.note("the orientation of an axis label")
    }
    all = [
      AxisPart(
        kind: .label, isCentered: isCentered, anchor: anchor, spacing: spacing,
        mayCollide: collisions.isDisabled, content: content)
    ]
  }
}
