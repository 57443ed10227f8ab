internal import VitrineModel

public struct Grid<Content: View>: View {
  private let layout: GridLayout
  private let content: Content

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(
      alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

public struct GridRow<Content: View>: View {
  private let alignment: VerticalAlignment?
  private let content: Content

  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let row = GridCell.Row(alignment: alignment)
      return content.changingGridCell { $0.row = row }.nodes(in: context)
    }
  }
}

/// What a view says about its place in a grid.
struct GridCell: LayoutValueKey {
  /// Neighbouring cells that share one of these are in the same row.
  final class Row: Sendable {
    let alignment: VerticalAlignment?

    init(alignment: VerticalAlignment?) { self.alignment = alignment }
  }

  static var defaultValue: GridCell { GridCell() }

  /// Nil for a view outside any row, which spans all columns.
  var row: Row?
  var columns: Int = 1
  var anchor: UnitPoint?
  var columnAlignment: HorizontalAlignment?
  var unsizedAxes: Axis.Set = []
}

extension View {
  public func gridCellColumns(_ count: Int) -> some View {
    changingGridCell { $0.columns = count.clamped(to: 1...10_000) }
  }
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    changingGridCell { $0.anchor = anchor }
  }

  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    changingGridCell { $0.columnAlignment = guide }
  }

  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    changingGridCell { $0.unsizedAxes = axes }
  }

  fileprivate func changingGridCell(_ change: @escaping (inout GridCell) -> Void) -> Primitive {
    changingLayoutValue(GridCell.self, change)
  }
}

public struct GridLayout: Layout {
  public struct Cache {
    fileprivate let table: GridTable
  }

  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  public func makeCache(subviews: Subviews) -> Cache {
    Cache(table: GridTable(subviews, layout: self))
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
    -> CGSize
  {
    let (columns, rows) = cache.table.tracks(for: proposal)
    return CGSize(width: columns.total, height: rows.total)
  }

  public func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) {
    cache.table.place(in: bounds, proposal: proposal)
  }
}
