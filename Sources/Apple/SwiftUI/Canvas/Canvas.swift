internal import VitrineModel

public struct Canvas<Symbols: View>: View {
  public var symbols: Symbols
  public var renderer: (inout GraphicsContext, CGSize) -> Void

  public init(
    opaque: Bool = false, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void,
    @ViewBuilder symbols: () -> Symbols = { EmptyView() }
  ) {
    if opaque { Approximation.ignored.note("Canvas(opaque:)") }
    self.renderer = renderer
    self.symbols = symbols()
  }

  public var body: some View {
    Primitive { context in
      let symbols = symbols.nodes(in: context.aside(0))
      let node = LeafNode { frame, painter in
        let frame = painter.snapped(frame)
        var graphics = GraphicsContext(context: context, symbols: symbols, size: frame.size)
        renderer(&graphics, frame.size)
        let placed = DrawItem.group(
          .transform(AffineTransform(translationByX: frame.minX, byY: frame.minY)),
          graphics.sheet.items)
        painter.items.append(.group(.clip(Outline(rect: frame)), [.group(.layer(), [placed])]))
      }
      return [node]
    }
  }
}
