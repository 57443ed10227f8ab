/// Where marks fall in a plot of one size. The default proportions are estimates.
@MainActor
struct MarkGeometry {
  let model: ChartModel
  let size: CGSize

  private static let bandShare: CGFloat = 0.7
  /// The room for a bar at a plain number or date, which has no band.
  private static let plainBand: CGFloat = 8 / bandShare
  private static let symbolSize: CGSize = CGSize(width: 8, height: 8)

  /// Nil for a mark in a category outside the domain.
  func frame(of mark: Mark) -> CGRect? {
    guard let x = stretch(of: mark, along: .horizontal), let y = stretch(of: mark, along: .vertical)
    else { return nil }
    let frame = CGRect(x: x.start, y: y.start, width: x.end - x.start, height: y.end - y.start)
      .standardized
    guard mark.kind == .point || mark.kind == .line else { return frame }
    let symbol = mark.symbolSize ?? Self.symbolSize
    return CGRect(
      x: frame.midX - symbol.width / 2, y: frame.midY - symbol.height / 2, width: symbol.width,
      height: symbol.height)
  }

  /// By default a bar is slightly rounded at its free end.
  func box(of mark: Mark, in frame: CGRect) -> Path {
    let limit = min(frame.width, frame.height) / 2
    if let (radius, style) = mark.corners {
      return Path(roundedRect: frame, cornerRadius: min(radius, limit), style: style)
    }
    guard mark.kind == .bar, !mark.isCovered,
      let course = stretch(of: mark, along: mark.isHorizontal ? .horizontal : .vertical)
    else { return Path(frame) }
    let radius = min(2, limit)
    let (low, high) = course.end < course.start ? (radius, 0) : (CGFloat(0), radius)
    return Path(
      roundedRect: frame,
      cornerRadii: RectangleCornerRadii(
        topLeading: low, bottomLeading: mark.isHorizontal ? low : high, bottomTrailing: high,
        topTrailing: mark.isHorizontal ? high : low))
  }

  func line(of marks: [Mark]) -> Path {
    var path = Path()
    (marks[0].interpolation ?? .linear).trace(edges(of: marks).map(\.end), in: &path)
    return path
  }

  func area(of marks: [Mark]) -> Path {
    let (edges, method) = (edges(of: marks), marks[0].interpolation ?? .linear)
    var path = Path()
    method.trace(edges.map(\.end), in: &path)
    method.reversed.trace(edges.reversed().map(\.start), in: &path)
    if !path.isEmpty { path.closeSubpath() }
    return path
  }

  private func edges(of marks: [Mark]) -> [(start: CGPoint, end: CGPoint)] {
    marks.compactMap { mark in
      guard let x = stretch(of: mark, along: .horizontal),
        let y = stretch(of: mark, along: .vertical)
      else { return nil }
      return (CGPoint(x: x.start, y: y.start), CGPoint(x: x.end, y: y.end))
    }
  }

  private func stretch(of mark: Mark, along axis: Axis) -> (start: CGFloat, end: CGFloat)? {
    let (scale, length, dimension) =
      axis == .horizontal ? (model.x, size.width, mark.width) : (model.y, size.height, mark.height)
    guard let span = scale.span(of: mark[axis], in: length) else { return nil }
    switch mark[axis] {
    case .range, .points: return span
    case .value, .bin: break
    }
    var (middle, room) = ((span.start + span.end) / 2, abs(span.end - span.start))
    let hasBand = room > 0
    if !hasBand { room = Self.plainBand }
    if axis == .vertical, model.hasLabelsAboveBands {
      let label = min(14, room / 2)
      (middle, room) = (middle + label / 2, room - label)
    }
    var share = Self.bandShare
    let isBox = mark.kind == .bar || mark.kind == .rectangle
    if let index = mark.group.flatMap({ model.groups[$0] }), hasBand || isBox {
      let whole = mark.groupSpan.length(in: room, automatic: 0.8)
      room = whole / CGFloat(model.groups.all.count)
      middle += room * (CGFloat(index) + 0.5) - whole / 2
      share = 0.875
    }
    let half = isBox ? dimension.length(in: room, automatic: share) / 2 : 0
    return (middle - half, middle + half)
  }
}
