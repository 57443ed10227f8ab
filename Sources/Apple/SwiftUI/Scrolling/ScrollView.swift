internal import VitrineModel

public struct ScrollView<Content: View>: View {
  public var content: Content
  public var axes: Axis.Set
  public var showsIndicators: Bool
  private let callSite: CallSite? = AppCode.callSite()

  public init(
    _ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content
  ) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let column = VStack { content }.padding(context.environment.scrollOptions.margins)
      let node = ScrollNode(
        column.layeredNode(in: context.insideScrollArea), axes: axes, context: context.aside(0))
      node.isRightToLeft = context.environment.layoutDirection == .rightToLeft
      return [node]
    }
    .unsupportedInWidgets("ScrollView", callSite: callSite)
  }
}

private final class ScrollNode: Node {
  private let content: Node
  private let axes: Axis.Set
  private let context: ViewContext

  init(_ content: Node, axes: Axis.Set, context: ViewContext) {
    self.content = content
    self.axes = axes
    self.context = context
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let inner = content.size(for: offer(proposal))
    return CGSize(
      width: axes.contains(.horizontal) ? proposal.width ?? inner.width : inner.width,
      height: axes.contains(.vertical) ? proposal.height ?? inner.height : inner.height)
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    let area = ScrollArea(
      frame: frame, contentSize: content.size(for: offer(proposal)), axes: axes, painter: painter,
      context: context)
    area.paint { moved in
      paint(
        Placement(node: content, origin: .zero, proposal: offer(proposal)), in: moved, with: painter
      )
    }
  }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width,
      height: axes.contains(.vertical) ? nil : proposal.height)
  }
}
