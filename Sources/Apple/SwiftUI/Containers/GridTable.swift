/// A grid's views sorted into rows and columns.
struct GridTable {
  private struct Cell {
    let view: LayoutSubview
    let traits: GridCell
    let row: Int
    var columns: Range<Int>

    func tracks(along axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  /// The columns, or the rows.
  struct Tracks {
    var lengths: [CGFloat]
    /// Before each track; 0 for the first.
    let gaps: [CGFloat]
    /// What each track's cells were offered when its length was found.
    var offers: [CGFloat?]

    var total: CGFloat { length(of: lengths.indices) }

    var starts: [CGFloat] {
      lengths.indices.reduce(into: []) {
        $0.append($1 == 0 ? 0 : $0[$1 - 1] + lengths[$1 - 1] + gaps[$1])
      }
    }

    func length(of range: Range<Int>) -> CGFloat {
      lengths[range].reduce(0, +) + gaps[range].dropFirst().reduce(0, +)
    }
  }

  private let layout: GridLayout
  private var rows: [[Cell]] = []
  private var columnCount: Int = 0

  init(_ subviews: LayoutSubviews, layout: GridLayout) {
    self.layout = layout
    for view in subviews {
      let traits = view[GridCell.self]
      if traits.row == nil || rows.last?.last?.traits.row !== traits.row { rows.append([]) }
      let first = rows[rows.count - 1].last?.columns.upperBound ?? 0
      rows[rows.count - 1].append(
        Cell(
          view: view, traits: traits, row: rows.count - 1, columns: first..<first + traits.columns))
      columnCount = max(columnCount, first + traits.columns)
    }
    for row in rows.indices where rows[row][0].traits.row == nil {
      rows[row][0].columns = 0..<columnCount
    }
  }

  func tracks(for proposal: ProposedViewSize) -> (columns: Tracks, rows: Tracks) {
    let columnGaps = (0..<columnCount).map {
      $0 == 0 ? 0 : layout.horizontalSpacing ?? ViewSpacing.standard
    }
    let columns = share(proposal.width, along: .horizontal, gaps: columnGaps) { _ in proposal.height
    }
    return (
      columns,
      share(proposal.height, along: .vertical, gaps: rows.indices.map(gap(above:))) {
        width(for: $0, in: columns, height: proposal.height)
      }
    )
  }

  /// A cell that chose just its column's width keeps the offer that it chose it from. Offering it
  /// that width instead would double the offers at each level of grids within grids.
  private func width(for cell: Cell, in columns: Tracks, height: CGFloat?) -> CGFloat {
    let width = columns.length(of: cell.columns)
    guard cell.columns.count == 1, let offer = columns.offers[cell.columns.lowerBound],
      cell.view.sizeThatFits(ProposedViewSize(width: offer, height: height)).width == width
    else { return width }
    return offer
  }

  func place(in bounds: CGRect, proposal: ProposedViewSize) {
    let (columns, heights) = tracks(for: proposal)
    let (lefts, tops) = (columns.starts, heights.starts)
    var columnAlignments = Array(repeating: layout.alignment.horizontal, count: columnCount)
    for cell in rows.joined() where cell.columns.count == 1 {
      if let alignment = cell.traits.columnAlignment {
        columnAlignments[cell.columns.lowerBound] = alignment
      }
    }
    for row in rows {
      let guide = alignment(of: row[0])
      func offer(to cell: Cell) -> ProposedViewSize {
        let height = heights.lengths[cell.row]
        return ProposedViewSize(
          width: width(for: cell, in: columns, height: height), height: height)
      }
      let span = AlignedSpan(row.map { $0.view.dimensions(in: offer(to: $0)) }, on: guide.key)
      for cell in row {
        let (offer, column) = (offer(to: cell), cell.columns.lowerBound)
        let area = CGRect(
          origin: CGPoint(x: bounds.minX + lefts[column], y: bounds.minY + tops[cell.row]),
          size: CGSize(width: columns.length(of: cell.columns), height: heights.lengths[cell.row]))
        if let anchor = cell.traits.anchor {
          cell.view.place(at: anchor.location(in: area), anchor: anchor, proposal: offer)
          continue
        }
        let horizontal =
          cell.columns.count == 1 ? columnAlignments[column] : layout.alignment.horizontal
        cell.view.place(
          in: area, aligned: Alignment(horizontal: horizontal, vertical: guide), proposal: offer)
        if !guide.key.isStandard {
          cell.view.slot.placement?.origin.y =
            area.minY + span.offset(of: cell.view.dimensions(in: offer))
        }
      }
    }
  }

  private func alignment(of cell: Cell) -> VerticalAlignment {
    cell.traits.row?.alignment ?? layout.alignment.vertical
  }

  private func gap(above row: Int) -> CGFloat {
    guard row > 0 else { return 0 }
    func spacing(_ cells: [Cell]) -> ViewSpacing {
      cells.reduce(.zero) { $0.union($1.view.spacing) }
    }
    return layout.verticalSpacing
      ?? spacing(rows[row - 1]).distance(to: spacing(rows[row]), along: .vertical)
  }

  /// Sizes tracks as a stack sizes views: the least flexible first, each from an equal share.
  private func share(
    _ total: CGFloat?, along axis: Axis, gaps: [CGFloat], across: (Cell) -> CGFloat?
  ) -> Tracks {
    let cells = rows.joined().filter { !$0.traits.unsizedAxes.includes(axis) }
    var members = [[Cell]](repeating: [], count: gaps.count)
    for cell in cells where cell.tracks(along: axis).count == 1 {
      members[cell.tracks(along: axis).lowerBound].append(cell)
    }
    func dimensions(of cell: Cell, offered length: CGFloat?) -> ViewDimensions {
      cell.view.dimensions(in: ProposedViewSize(length, along: axis, across: across(cell)))
    }
    func length(of track: Int, offered: CGFloat?) -> CGFloat {
      guard let first = members[track].first else { return 0 }
      let key = axis == .vertical ? alignment(of: first).key : HorizontalAlignment.leading.key
      return AlignedSpan(members[track].map { dimensions(of: $0, offered: offered) }, on: key)
        .length
    }

    var tracks = Tracks(lengths: gaps.map { _ in 0 }, gaps: gaps, offers: gaps.map { _ in nil })
    var remaining = total.map { $0 - gaps.reduce(0, +) }
    var order = Array(gaps.indices)
    // The order matters only if there is something to share.
    if order.count > 1, let room = remaining, room > 0, room.isFinite {
      let flexibility = order.map {
        length(of: $0, offered: .infinity) - length(of: $0, offered: 0)
      }
      order.sort { flexibility[$0] < flexibility[$1] }
    }
    for (taken, track) in order.enumerated() {
      tracks.offers[track] = remaining.map { max(0, $0 / CGFloat(gaps.count - taken)) }
      tracks.lengths[track] = length(of: track, offered: tracks.offers[track])
      if remaining?.isFinite == true { remaining? -= tracks.lengths[track] }
    }
    // A cell that spans tracks widens them equally if it needs more than they give.
    for cell in cells where cell.tracks(along: axis).count > 1 {
      let spanned = cell.tracks(along: axis)
      let has = tracks.length(of: spanned)
      let lacks = dimensions(of: cell, offered: remaining.map { has + max(0, $0) }).size[axis] - has
      guard lacks > 0 else { continue }
      for track in spanned { tracks.lengths[track] += lacks / CGFloat(spanned.count) }
      if remaining?.isFinite == true { remaining? -= lacks }
    }
    return tracks
  }
}
