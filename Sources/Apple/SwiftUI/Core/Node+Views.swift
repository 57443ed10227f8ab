extension [Node] {
  @MainActor var views: Primitive { Primitive { _ in self } }
}

extension Node {
  /// A view that stands for this node, so that a container can dress what it has evaluated.
  @MainActor var view: Primitive { Primitive { _ in [self] } }

  @MainActor
  func paint(at origin: CGPoint, width: CGFloat, with painter: Painter) {
    let proposal = ProposedViewSize(width: width, height: nil)
    paint(in: CGRect(origin: origin, size: size(for: proposal)), for: proposal, with: painter)
  }

  func height(atWidth width: CGFloat) -> CGFloat {
    size(for: ProposedViewSize(width: width, height: nil)).height
  }
}
