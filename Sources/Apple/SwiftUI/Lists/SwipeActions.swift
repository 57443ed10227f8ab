internal import VitrineModel

/// The buttons behind a row's trailing edge.
struct Swipe {
  /// Tells the row from the others.
  let identity: Int
  let buttons: Primitive
}

extension View {
  public func swipeActions<T: View>(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> T
  ) -> some View {
    let buttons = content()
    return mappingNodes { node, context in
      if edge == .trailing { node.addSwipe(buttons, in: context) }
      return node
    }
  }

  public func deleteDisabled(_ isDisabled: Bool) -> some View {
    changingLayoutValue(RowOptions.self) { $0.isDeletable = !isDisabled }
  }
}

extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent<Data> {
    DeletableContent(content: self, delete: action)
  }
}

private struct DeletableContent<Content: DynamicViewContent>: DynamicViewContent {
  let content: Content
  let delete: ((IndexSet) -> Void)?

  var data: Content.Data { content.data }

  var body: some View {
    Primitive { context in
      var recording = context
      recording.members = .recording
      let nodes = content.nodes(in: recording)
      for node in nodes
      where node.traits[RowOptions.self].isDeletable && node.traits[RowOptions.self].swipe == nil {
        guard let delete, let position = node.traits.memberPath.first else { continue }
        let button = Button(
          role: .destructive, action: { delete([position]) }, label: { Text(system: .delete) })
        node.addSwipe(button, in: context.aside(position))
      }
      return nodes
    }
  }
}

extension Node {
  @MainActor
  fileprivate func addSwipe(_ buttons: some View, in context: ViewContext) {
    let styled = buttons.buttonStyle(SwipeButtonStyle()).systemSized()
      .changingEnvironment { $0.placement.closeMenu = { context.store.swiped = nil } }
      .detached(from: context)
    let earlier = traits[RowOptions.self].swipe?.buttons
    traits[RowOptions.self].swipe = Swipe(
      identity: context.identity,
      buttons: Primitive { earlier.nodes(in: $0) + styled.nodes(in: $0) })
  }
}

private struct SwipeButtonStyle: PrimitiveButtonStyle {
  @Environment(\.styles.tint) private var tint

  func makeBody(configuration: Configuration) -> some View {
    let fill: any ShapeStyle = configuration.role == .destructive ? Color.red : tint ?? Color.gray
    return configuration.label.labelStyle(.titleOnly).font(.subheadline).foregroundStyle(.white)
      .fixedSize()
      .padding(.horizontal, 12)
      .frame(minWidth: 74, maxHeight: .infinity)
      .background(AnyShapeStyle(fill))
  }
}

extension View {
  /// Slides a row aside for its buttons, when it has been swiped.
  func swipeable(_ swipe: Swipe?) -> Primitive {
    painting { painting in
      guard let swipe else { return painting.paintContent() }
      let (painter, store) = (painting.painter, painting.context.store)
      let sign: CGFloat = painting.context.environment.layoutDirection == .rightToLeft ? -1 : 1
      painter.responders.append(
        Responder(
          frame: painting.frame,
          kind: .scroll(pane: nil) { move in
            guard abs(move.width) > abs(move.height) else { return false }
            store.swiped = sign * move.width > 0 ? swipe.identity : nil
            return true
          }))
      guard store.swiped == swipe.identity else { return painting.paintContent() }
      // The first button is the outermost.
      let buttons = HStack(spacing: 0) { Primitive { swipe.buttons.nodes(in: $0).reversed() } }
        .layeredNode(in: painting.context)
      let width = buttons.size(for: ProposedViewSize(painting.frame.size)).width
      let start = painter.mark
      painting.paintContent(offset: CGSize(width: -sign * width, height: 0))
      // What has slid out of the row is not lost.
      for index in painter.elements.indices[start.elements...] {
        painter.elements[index].inspection = nil
      }
      painter.responders.append(
        Responder(frame: painting.frame, kind: .tap { _ in store.swiped = nil }))
      painting.paint(buttons.view, aligned: .trailing)
    }
  }
}
