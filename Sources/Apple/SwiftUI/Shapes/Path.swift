internal import VitrineModel

public struct Path: Equatable, Sendable {
  /// Quadratic curves come back as the cubic ones that trace them.
  @frozen
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  private(set) var outline: Outline = Outline()
  /// A stroked path keeps its centre line, and is stroked when it is drawn.
  private(set) var strokeStyle: StrokeStyle?

  public init() {}

  public init(_ callback: (inout Path) -> Void) { callback(&self) }
  public init(_ rect: CGRect) { outline = Outline(rect: rect) }
  public init(ellipseIn rect: CGRect) { outline = Outline(ellipseIn: rect) }
  public init(_ path: CGPath) { outline = path.outline }

  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous)
  {
    outline = Outline(
      roundedRect: rect, radii: CornerRadii(all: cornerSize), isContinuous: style == .continuous)
  }

  public init(
    roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous
  ) {
    self.init(
      roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style
    )
  }

  public init(
    roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii,
    style: RoundedCornerStyle = .continuous
  ) {
    let radii = CornerRadii(
      topLeft: cornerRadii.topLeading, topRight: cornerRadii.topTrailing,
      bottomRight: cornerRadii.bottomTrailing, bottomLeft: cornerRadii.bottomLeading)
    outline = Outline(roundedRect: rect, radii: radii, isContinuous: style == .continuous)
  }

  public var cgPath: CGPath { CGPath(centreLine) }
  public var isEmpty: Bool { outline.segments.isEmpty }
  public var currentPoint: CGPoint? { outline.currentPoint }

  public var boundingRect: CGRect {
    let reach = (strokeStyle?.lineWidth ?? 0) / 2
    return outline.bounds.insetBy(dx: -reach, dy: -reach)
  }

  public func contains(_ p: CGPoint, eoFill: Bool = false) -> Bool {
    centreLine.contains(p, evenOdd: eoFill)
  }

  public func forEach(_ body: (Element) -> Void) {
    for segment in centreLine.segments {
      switch segment {
      case .move(let point): body(.move(to: point))
      case .line(let point): body(.line(to: point))
      case .curve(let first, let second, let end):
        body(.curve(to: end, control1: first, control2: second))
      case .close: body(.closeSubpath)
      }
    }
  }

  public func strokedPath(_ style: StrokeStyle) -> Path {
    var path = replacing(centreLine)
    path.strokeStyle = style
    return path
  }

  public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
    replacing(centreLine.trimmed(from: from, to: to))
  }
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    replacing(outline.offsetBy(dx: dx, dy: dy))
  }

  public func applying(_ transform: CGAffineTransform) -> Path {
    var path = replacing(outline.applying(transform.matrix))
    guard let style = strokeStyle else { return path }
    let scale = sqrt(abs(transform.a * transform.d - transform.b * transform.c))
    path.strokeStyle?.lineWidth *= scale
    path.strokeStyle?.dash = style.dash.map { $0 * scale }
    path.strokeStyle?.dashPhase *= scale
    return path
  }

  func item(painted paint: Paint, evenOdd: Bool = false) -> DrawItem {
    strokeStyle.map { .stroke(outline, paint, $0.stroke) }
      ?? .fill(outline, paint, evenOdd: evenOdd)
  }

  /// The effect that keeps only what is inside the path.
  func clip(evenOdd: Bool) -> Effect {
    strokeStyle == nil ? .clip(outline, evenOdd: evenOdd) : .mask([item(painted: .color(.black))])
  }

  /// For the operations that on iOS would work on a stroke's edge.
  private var centreLine: Outline {
    if strokeStyle != nil { Approximation.strokedPath.note() }
    return outline
  }

  private func replacing(_ outline: Outline) -> Path {
    var path = self
    path.outline = outline
    return path
  }
}

extension Path: Shape {
  public func path(in rect: CGRect) -> Path { self }
}

extension Path {
  public mutating func move(to end: CGPoint) { outline.segments.append(.move(end)) }
  public mutating func addLine(to end: CGPoint) { outline.segments.append(.line(end)) }
  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    outline.addQuadCurve(to: end, control: control)
  }
  public mutating func closeSubpath() { outline.segments.append(.close) }

  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    outline.segments.append(.curve(control1, control2, end))
  }

  public mutating func addLines(_ lines: [CGPoint]) {
    outline.segments += lines.prefix(1).map { .move($0) } + lines.dropFirst().map { .line($0) }
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    outline.segments += path.centreLine.applying(transform.matrix).segments
  }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  /// `clockwise` is meant for a y axis that points up, so on screen it runs the other way.
  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    outline.addArc(
      center: center, radius: radius, from: startAngle.radians, to: endAngle.radians,
      clockwise: clockwise, transform: transform)
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle,
    transform: CGAffineTransform = .identity
  ) {
    outline.addArc(
      center: center, radius: radius, from: startAngle.radians, sweep: delta.radians,
      transform: transform)
  }

  public mutating func addArc(
    tangent1End corner: CGPoint, tangent2End end: CGPoint, radius: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    outline.addArc(rounding: corner, towards: end, radius: radius, transform: transform)
  }
}
