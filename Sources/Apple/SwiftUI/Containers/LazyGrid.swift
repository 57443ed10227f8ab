internal import VitrineModel

public struct GridItem: Sendable {
  public enum Size: Sendable {
    case fixed(CGFloat)
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  public var size: Size
  public var spacing: CGFloat?
  public var alignment: Alignment?

  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    self.size = size
    self.spacing = spacing
    self.alignment = alignment
  }
}

public struct LazyVGrid<Content: View>: View {
  private let layout: LazyGridLayout
  private let content: Content
  private let pinned: PinnedScrollableViews

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    layout = LazyGridLayout(
      items: columns, axis: .vertical,
      alignment: Alignment(horizontal: alignment, vertical: .center), spacing: spacing)
    self.content = content()
    pinned = pinnedViews
  }

  public var body: some View { layout { content }.lazy(.vertical, pinning: pinned) }
}

public struct LazyHGrid<Content: View>: View {
  private let layout: LazyGridLayout
  private let content: Content
  private let pinned: PinnedScrollableViews

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
  ) {
    layout = LazyGridLayout(
      items: rows, axis: .horizontal,
      alignment: Alignment(horizontal: .center, vertical: alignment), spacing: spacing)
    self.content = content()
    pinned = pinnedViews
  }

  public var body: some View { layout { content }.lazy(.horizontal, pinning: pinned) }
}

/// Marks a section's header or footer, which gets a whole line of the grid.
struct SpansLazyGrid: LayoutValueKey {
  static let defaultValue: Bool = false
}

/// Deals views into lanes, a line at a time. `axis` is the direction in which the grid grows.
private struct LazyGridLayout: Layout {
  let items: [GridItem]
  let axis: Axis
  let alignment: Alignment
  let spacing: CGFloat?

  private struct Lane {
    var start: CGFloat
    let breadth: CGFloat
    let alignment: Alignment
  }

  private struct Line {
    var cells: [(view: LayoutSubview, lane: Lane)] = []
    var start: CGFloat = 0
    var length: CGFloat = 0
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let lanes = lanes(in: proposal[axis.other])
    let breadth = proposal[axis.other] ?? lanes.last.map { $0.start + $0.breadth } ?? 0
    let last = lines(of: subviews, lanes: lanes, breadth: breadth).last
    return CGSize(last.map { $0.start + $0.length } ?? 0, along: axis, across: breadth)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    let breadth = bounds.size[axis.other]
    for line in lines(of: subviews, lanes: lanes(in: breadth), breadth: breadth) {
      for (view, lane) in line.cells {
        let cell = CGRect(
          origin: CGPoint(line.start, along: axis, across: lane.start),
          size: CGSize(line.length, along: axis, across: lane.breadth))
        view.place(
          in: cell.offsetBy(dx: bounds.minX, dy: bounds.minY), aligned: lane.alignment,
          proposal: ProposedViewSize(cell.size))
      }
    }
  }

  private func lines(of subviews: Subviews, lanes: [Lane], breadth: CGFloat) -> [Line] {
    guard !lanes.isEmpty else { return [] }
    var lines: [Line] = []
    var isLineFull = true
    for view in subviews {
      let spans = view[SpansLazyGrid.self]
      if isLineFull || spans { lines.append(Line()) }
      var line = lines.removeLast()
      let lane =
        spans ? Lane(start: 0, breadth: breadth, alignment: alignment) : lanes[line.cells.count]
      line.cells.append((view, lane))
      line.length = max(
        line.length,
        view.sizeThatFits(ProposedViewSize(nil, along: axis, across: lane.breadth))[axis])
      isLineFull = spans || line.cells.count == lanes.count
      lines.append(line)
    }
    func wishes(_ line: Line) -> ViewSpacing {
      line.cells.reduce(.zero) { $0.union($1.view.spacing) }
    }
    for index in lines.indices.dropFirst() {
      let above = lines[index - 1]
      lines[index].start =
        above.start + above.length
        + (spacing ?? wishes(above).distance(to: wishes(lines[index]), along: axis))
    }
    return lines
  }

  /// Fixed lanes and gaps come off first; the others take equal shares of the rest, in order.
  private func lanes(in breadth: CGFloat?) -> [Lane] {
    let total = breadth.flatMap { $0.isFinite ? $0 : nil }
    var remaining =
      (total ?? 0) - items.dropLast().reduce(0) { $0 + ($1.spacing ?? ViewSpacing.standard) }
    var sharers = items.count
    for case .fixed(let length) in items.map(\.size) {
      (remaining, sharers) = (remaining - length, sharers - 1)
    }

    var lanes: [Lane] = []
    var position: CGFloat = 0
    for item in items {
      let gap = item.spacing ?? ViewSpacing.standard
      let share = max(0, remaining / CGFloat(max(sharers, 1)))
      var (count, each): (Int, CGFloat) = (1, 0)
      switch item.size {
      case .fixed(let length):
        each = length
      case .flexible(let minimum, let maximum):
        each = min(max(share, minimum), maximum)
        (remaining, sharers) = (remaining - each, sharers - 1)
      case .adaptive(let minimum, let maximum):
        count = Int(((share + gap) / max(minimum + gap, 1)).clamped(to: 1...1000))
        each = min(total == nil ? minimum : (share + gap) / CGFloat(count) - gap, maximum)
        (remaining, sharers) = (remaining - share, sharers - 1)
      }
      for _ in 0..<count {
        lanes.append(Lane(start: position, breadth: each, alignment: item.alignment ?? alignment))
        position += each + gap
      }
    }
    guard let total, let last = lanes.last else { return lanes }
    let spare = CGSize(0, along: axis, across: total - last.start - last.breadth)
    let shift = alignment[axis.other].defaultValue(in: ViewDimensions(size: spare))
    return lanes.map { Lane(start: $0.start + shift, breadth: $0.breadth, alignment: $0.alignment) }
  }
}
