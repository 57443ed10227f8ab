internal import VitrineModel

/// A view with another laid out in its frame: behind it, over it, or as its mask.
private final class LayerNode: WrapperNode {
  enum Role { case background, overlay, mask }

  private let layer: Node
  private let role: Role
  private let alignment: Alignment

  init(_ child: Node, layer: Node, role: Role, alignment: Alignment) {
    self.layer = layer
    self.role = role
    self.alignment = alignment
    super.init(child)
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    let placement = layer.placement(
      aligned: alignment, in: child.dimensions(for: proposal),
      proposal: ProposedViewSize(frame.size))
    func paintLayer() { painter.onOwnLayer { paint(placement, in: frame, with: painter) } }
    func paintContent() { child.paint(in: frame, for: proposal, with: painter) }
    switch role {
    case .background:
      paintLayer()
      paintContent()
    case .overlay:
      paintContent()
      paintLayer()
    case .mask:
      let mask = painter.capturingItems {
        painter.capturing(\.elements, startingFrom: [], paintLayer)
      }
      let content = painter.capturingItems(paintContent)
      painter.items.append(.group(.mask(mask), content))
    }
  }
}

extension View {
  /// The view as one node. Several are laid over each other.
  func layeredNode(in context: ViewContext, alignment: Alignment = .center) -> Node {
    var context = context
    context.isRoot = false
    context.stackAxis = nil
    let nodes = nodes(in: context)
    if nodes.count == 1 { return nodes[0] }
    return LayoutNode(
      ZStackLayout(alignment: alignment), children: nodes,
      direction: context.environment.layoutDirection)
  }

  private func adding(_ layer: some View, as role: LayerNode.Role, alignment: Alignment)
    -> Primitive
  {
    mappingNodes {
      LayerNode($0, layer: layer.layeredNode(in: $1), role: role, alignment: alignment)
    }
  }

  public func background<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V)
    -> some View
  {
    adding(content(), as: .background, alignment: alignment)
  }

  @_disfavoredOverload
  public func background<Background: View>(_ background: Background, alignment: Alignment = .center)
    -> some View
  {
    adding(background, as: .background, alignment: alignment)
  }

  public func background<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all)
    -> some View
  {
    background { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  public func background<S: ShapeStyle, T: Shape>(
    _ style: S, in shape: T, fillStyle: FillStyle = FillStyle()
  ) -> some View {
    background { shape.fill(style, style: fillStyle) }
  }

  public func background<S: Shape>(in shape: S, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  public func overlay<V: View>(alignment: Alignment = .center, @ViewBuilder content: () -> V)
    -> some View
  {
    adding(content(), as: .overlay, alignment: alignment)
  }

  @_disfavoredOverload
  public func overlay<Overlay: View>(_ overlay: Overlay, alignment: Alignment = .center)
    -> some View
  {
    adding(overlay, as: .overlay, alignment: alignment)
  }

  public func overlay<S: ShapeStyle>(_ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all)
    -> some View
  {
    overlay { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  public func overlay<S: ShapeStyle, T: Shape>(
    _ style: S, in shape: T, fillStyle: FillStyle = FillStyle()
  ) -> some View {
    overlay { shape.fill(style, style: fillStyle) }
  }

  public func border<S: ShapeStyle>(_ content: S, width: CGFloat = 1) -> some View {
    overlay { Rectangle().strokeBorder(content, lineWidth: width) }
  }

  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask)
    -> some View
  {
    adding(mask(), as: .mask, alignment: alignment)
  }

  public func mask<Mask: View>(_ mask: Mask) -> some View {
    adding(mask, as: .mask, alignment: .center)
  }
}

extension Painting {
  /// Lays out and paints, in this frame, a view that could not be made until now.
  func paint(_ view: some View, aligned alignment: Alignment) {
    painter.paint(view, in: frame, aligned: alignment, context: context)
  }
}

extension Painter {
  func paint(
    _ view: some View, in frame: CGRect, aligned alignment: Alignment, context: ViewContext
  ) {
    let holder = Node()
    holder.isRightToLeft = context.environment.layoutDirection == .rightToLeft
    let placement = view.layeredNode(in: context.branch(0), alignment: alignment).placement(
      aligned: alignment, in: ViewDimensions(size: frame.size),
      proposal: ProposedViewSize(frame.size))
    holder.paint(placement, in: frame, with: self)
  }
}
