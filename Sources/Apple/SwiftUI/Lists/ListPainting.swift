internal import VitrineModel

struct ListSection {
  var header: [Node] = []
  var rows: [Node] = []
  var footer: [Node] = []

  /// Rows that lie between sections form one of their own.
  static func sections(of nodes: [Node]) -> [ListSection] {
    var sections: [ListSection] = []
    var current: Int?
    for node in nodes {
      let place = node.traits[SectionPlace.self]
      if sections.isEmpty || place.section != current { sections.append(ListSection()) }
      current = place.section
      switch place.part {
      case .header: sections[sections.count - 1].header.append(node)
      case .row: sections[sections.count - 1].rows.append(node)
      case .footer: sections[sections.count - 1].footer.append(node)
      }
    }
    return sections
  }
}

/// Lays a list out, and paints the rows that are in sight.
@MainActor
struct ListPainting {
  let frame: CGRect
  let painter: Painter
  let context: ViewContext

  private var options: ListOptions { context.environment.listOptions }
  private var kind: ListKind { options.kind }
  private var margin: CGFloat { frame.systemMargin }
  private var marginEdges: Edge.Set { context.environment.scrollOptions.marginEdges }

  func paint(_ sections: [ListSection]) {
    let window = painter.bleeding(frame)
    if options.showsBackground {
      let color = Color(system: kind.isGrouped ? .systemGroupedBackground : .systemBackground)
      painter.paint(color, in: window, aligned: .center, context: context)
    }
    let margins = context.environment.scrollOptions.margins
    if !marginEdges.isDisjoint(with: .horizontal) {
      Approximation.ignored.note("contentMargins at the sides of a list")
    }
    let column = frame.insetBy(dx: kind.hasCards ? min(margin, frame.width / 2) : 0, dy: 0)
    var (placed, y) = ([(node: Node, frame: CGRect)](), margins.top)
    for (index, section) in sections.enumerated() {
      y += gap(above: section, after: index > 0 ? sections[index - 1] : nil)
      for piece in pieces(of: section) {
        let node = piece.layeredNode(in: context)
        let box = CGRect(
          x: column.minX, y: y, width: column.width, height: node.height(atWidth: column.width))
        placed.append((node, box))
        y = box.maxY
      }
    }
    let size = CGSize(width: frame.width, height: y + (kind.isGrouped ? 20 : 0) + margins.bottom)
    let paintsAll = painter.inspects || context.environment.locatesViews
    ScrollArea(
      frame: frame, contentSize: size, axes: .vertical, painter: painter, context: context.aside(0)
    )
    .paint { moved in
      if !kind.isGrouped, moved.minY < frame.minY, sections.contains(where: { !$0.header.isEmpty })
      {
        Approximation.ignored.note("the pinning of a plain list's headers")
      }
      for (node, box) in placed {
        let box = box.offsetBy(dx: 0, dy: moved.minY)
        guard paintsAll || box.maxY > window.minY && box.minY < window.maxY else { continue }
        node.paint(at: box.origin, width: box.width, with: painter)
      }
    }
  }

  /// Headers and footers take up part of the gap between two cards.
  private func gap(above section: ListSection, after previous: ListSection?) -> CGFloat {
    guard kind.isGrouped else { return section.header.isEmpty ? 0 : options.sectionSpacing ?? 22 }
    guard let previous else {
      if marginEdges.contains(.top) { return 0 }
      if !section.header.isEmpty { return 10 }
      return context.environment.placement.followsLargeTitle ? 0 : 35
    }
    let captions = [section.header, previous.footer].count { !$0.isEmpty }
    return options.sectionSpacing ?? [35, 17, 10][captions]
  }

  private func pieces(of section: ListSection) -> [AnyView] {
    let spacing = options.rowSpacing ?? 0
    let rows = section.rows.indices.map { index in
      let next = section.rows.dropFirst(index + 1).first
      let row = ListRow(
        content: section.rows[index], next: spacing > 0 ? nil : next,
        isFirst: index == 0 || spacing > 0, margin: margin)
      return AnyView(row.padding(.bottom, next == nil ? 0 : spacing))
    }
    return section.header.map(caption) + rows + section.footer.map(caption)
  }

  private func caption(_ node: Node) -> AnyView {
    let vertical = context.environment.scaled(7)
    let insets = EdgeInsets(top: vertical, leading: margin, bottom: vertical, trailing: margin)
    return AnyView(
      node.view.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        .padding(node.traits[RowOptions.self].insets ?? insets))
  }
}
