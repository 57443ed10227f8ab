/// Runs a `Layout` over some nodes.
final class LayoutNode<L: Layout>: Node {
  private let layout: L
  private let subviews: LayoutSubviews
  private var cache: L.Cache
  private var knownPlacements: ProposalCache<[Placement]> = ProposalCache()
  private lazy var knownSpacing: ViewSpacing = layout.spacing(subviews: subviews, cache: &cache)

  init(_ layout: L, children: [Node], direction: LayoutDirection) {
    self.layout = layout
    subviews = LayoutSubviews(children.map(LayoutSubview.init), layoutDirection: direction)
    cache = layout.makeCache(subviews: subviews)
    super.init()
    isRightToLeft = direction == .rightToLeft
  }

  override var spacing: ViewSpacing { knownSpacing }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
  }

  override func placements(for proposal: ProposedViewSize) -> [Placement] {
    if let known = knownPlacements[proposal] { return known }
    let bounds = CGRect(origin: .zero, size: size(for: proposal))
    for subview in subviews { subview.slot.placement = nil }
    layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    var placements = subviews.map {
      $0.slot.placement
        ?? $0.node.placement(
          aligned: .center, in: ViewDimensions(size: bounds.size), proposal: proposal)
    }
    if placements.contains(where: { $0.node.traits.zIndex != 0 }) {
      placements.sort { $0.node.traits.zIndex < $1.node.traits.zIndex }
    }
    knownPlacements.add(placements, for: proposal)
    return placements
  }

  override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    let bounds = CGRect(origin: .zero, size: size(for: proposal))
    let own =
      key.axis == .horizontal
      ? layout.explicitAlignment(
        of: HorizontalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
      : layout.explicitAlignment(
        of: VerticalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache)
    return own ?? (key.isStandard ? nil : super.explicitGuide(key, for: proposal))
  }
}
