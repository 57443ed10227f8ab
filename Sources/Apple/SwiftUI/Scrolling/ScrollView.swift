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
      let room = context.store.cell(for: context.aside(1).identity) { ScrollRoom() }
      let inside = context.insideScrollArea.changingEnvironment { environment in
        environment.containerLength = { [axes, outer = environment.containerLength] axis in
          guard axes.includes(axis) else { return outer(axis) }
          room.value.isUsed = true
          return room.value.size?[axis] ?? outer(axis)
        }
      }
      let node = ScrollNode(
        column.layeredNode(in: inside), axes: axes, room: room, context: context.aside(0))
      node.isRightToLeft = context.environment.layoutDirection == .rightToLeft
      return [node]
    }
    .unsupportedInWidgets("ScrollView", callSite: callSite)
  }
}

/// What a scroll view last showed between its margins, for content that is sized by it.
private struct ScrollRoom {
  var size: CGSize?
  var isUsed: Bool = false
}

private final class ScrollNode: Node {
  private let content: Node
  private let axes: Axis.Set
  private let room: StateStore.Cell<ScrollRoom>
  private let context: ViewContext

  init(_ content: Node, axes: Axis.Set, room: StateStore.Cell<ScrollRoom>, context: ViewContext) {
    self.content = content
    self.axes = axes
    self.room = room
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
    // With no offer it is as long as its content, which cannot then be sized by it.
    let scrolling = Axis.allCases.filter(axes.includes)
    guard room.value.isUsed, scrolling.allSatisfy({ proposal[$0] != nil }) else { return }
    let margins = context.environment.scrollOptions.margins
    let size = CGSize(
      width: max(0, frame.width - margins.leading - margins.trailing),
      height: max(0, frame.height - margins.top - margins.bottom))
    if scrolling.contains(where: { room.value.size?[$0] != size[$0] }) {
      painter.corrections.append { [room] in room.value.size = size }
    }
  }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width,
      height: axes.contains(.vertical) ? nil : proposal.height)
  }
}
