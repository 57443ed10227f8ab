@frozen public enum ContentMode: CaseIterable, Sendable { case fit, fill }

/// Changes what a view is offered, and reports whatever size it picks.
private final class OfferingNode: WrapperNode {
  private let offer: (ProposedViewSize) -> ProposedViewSize

  init(_ child: Node, offer: @escaping (ProposedViewSize) -> ProposedViewSize) {
    self.offer = offer
    super.init(child)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: offer(proposal)) }

  override func placements(for proposal: ProposedViewSize) -> [Placement] {
    super.placements(for: offer(proposal))
  }
}

private final class PositionNode: WrapperNode {
  private let center: CGPoint

  init(_ child: Node, center: CGPoint) {
    self.center = center
    super.init(child)
  }

  override var spacing: ViewSpacing { ViewSpacing() }
  override var placesOutside: Bool { true }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
  }

  override func placements(for proposal: ProposedViewSize) -> [Placement] {
    let offer = ProposedViewSize(size(for: proposal))
    let size = child.size(for: offer)
    let origin = CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2)
    return [Placement(node: child, origin: origin, proposal: offer)]
  }
}

extension View {
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    mappingNodes { node, _ in
      OfferingNode(node) {
        ProposedViewSize(width: horizontal ? nil : $0.width, height: vertical ? nil : $0.height)
      }
    }
  }

  public func fixedSize() -> some View {
    fixedSize(horizontal: true, vertical: true)
  }

  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    mappingNodes { node, _ in
      OfferingNode(node) { proposal in
        guard proposal != .unspecified else { return proposal }
        let ratio = aspectRatio ?? node.size(for: .unspecified).aspectRatio
        guard ratio > 0, ratio.isFinite else { return proposal }
        let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        let width = (contentMode == .fit ? widths.min() : widths.max()) ?? 0
        return ProposedViewSize(width: width, height: width / ratio)
      }
    }
  }

  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.aspectRatio, contentMode: contentMode)
  }

  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  public func position(_ position: CGPoint) -> some View {
    mappingNodes { node, _ in PositionNode(node, center: position) }
  }

  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    position(CGPoint(x: x, y: y))
  }
}

extension CGSize {
  fileprivate var aspectRatio: CGFloat { width / height }
}
