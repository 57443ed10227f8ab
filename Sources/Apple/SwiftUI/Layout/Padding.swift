private final class PaddingNode: WrapperNode {
  private let insets: EdgeInsets

  init(_ child: Node, insets: EdgeInsets) {
    self.insets = insets
    super.init(child)
  }

  override var spacing: ViewSpacing {
    child.spacing.resetting(
      Edge.allCases.reduce([]) { insets[$1] == 0 ? $0 : $0.union(Edge.Set($1)) })
  }

  override var placesOutside: Bool { Edge.allCases.contains { insets[$0] < 0 } }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let inner = child.size(for: offer(proposal))
    return CGSize(
      width: inner.width + insets.leading + insets.trailing,
      height: inner.height + insets.top + insets.bottom)
  }

  override func placements(for proposal: ProposedViewSize) -> [Placement] {
    [
      Placement(
        node: child, origin: CGPoint(x: insets.leading, y: insets.top), proposal: offer(proposal))
    ]
  }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: proposal.width.map { max(0, $0 - insets.leading - insets.trailing) },
      height: proposal.height.map { max(0, $0 - insets.top - insets.bottom) })
  }
}

extension View {
  public func padding(_ insets: EdgeInsets) -> some View {
    mappingNodes { node, _ in PaddingNode(node, insets: insets) }
  }

  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(length ?? 16, on: edges))
  }

  public func padding(_ length: CGFloat) -> some View {
    padding(.all, length)
  }

  public func scenePadding(_ edges: Edge.Set = .all) -> some View {
    padding(edges)
  }
}
