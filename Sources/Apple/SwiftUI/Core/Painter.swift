package import VitrineModel

/// Gathers what a tree of nodes produces as it is walked, back to front.
@MainActor
package final class Painter {
  package var items: [DrawItem] = []
  package var elements: [Element] = []
  package var preferences: PreferenceValues = PreferenceValues()
  var responders: [Responder] = []
  var panes: [Pane] = []
  var sightings: [Sighting] = []
  var urlHandlers: [(URL) -> Void] = []
  /// To be run once the walk is over; they may change state.
  var actions: [() -> Void] = []
  /// Changes that the layout itself turned out to need. They void this walk's actions, so that the
  /// app never hears of a layout that was not final.
  var corrections: [() -> Void] = []

  let scale: CGFloat
  var safeArea: SafeArea?
  var container: ContainerShape?
  var coordinateSpaces: [AnyHashable: CGRect] = [:]

  /// The pane being painted, and the part of the picture that shows through it.
  var pane: Int?
  var viewport: CGRect?
  var isOutOfSight: Bool = false
  /// Whether the audit will look at the result, and so needs all rows and their inspections.
  let inspects: Bool
  var layer: Int = 0
  var layerCount: Int = 0

  init(scale: CGFloat, inspects: Bool = false) {
    self.scale = scale
    self.inspects = inspects
  }

  /// The items that `body` paints, which are left for the caller to add.
  func capturingItems(_ body: () -> Void) -> [DrawItem] {
    capturing(\.items, startingFrom: [], body)
  }

  /// What `body` makes of a property, which is then put back as it was.
  @discardableResult
  func capturing<Value>(
    _ property: ReferenceWritableKeyPath<Painter, Value>, startingFrom start: Value,
    _ body: () -> Void
  ) -> Value {
    let outer = self[keyPath: property]
    self[keyPath: property] = start
    body()
    defer { self[keyPath: property] = outer }
    return self[keyPath: property]
  }

  /// Layout is fractional; edges move to whole pixels only to be drawn.
  func snapped(_ frame: CGRect) -> CGRect {
    frame.roundedToPixels(scale: scale)
  }
}

/// One node on its way to being painted, as a modifier sees it.
@MainActor
struct Painting {
  let painter: Painter
  let frame: CGRect
  let context: ViewContext
  fileprivate let node: Node
  fileprivate let proposal: ProposedViewSize

  func paintContent(offset: CGSize = .zero) {
    node.paint(
      in: frame.offsetBy(dx: offset.width, dy: offset.height), for: proposal, with: painter)
  }

  /// Paints the content, and returns the indices of the elements that it added.
  func paintContentElements() -> Range<Int> {
    let first = painter.elements.count
    paintContent()
    return first..<painter.elements.count
  }
}

private final class PaintingNode: WrapperNode {
  private let context: ViewContext
  private let body: @MainActor (Painting) -> Void

  init(_ child: Node, context: ViewContext, body: @escaping @MainActor (Painting) -> Void) {
    self.context = context
    self.body = body
    super.init(child)
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    body(
      Painting(painter: painter, frame: frame, context: context, node: child, proposal: proposal))
  }
}

extension View {
  /// Takes over the painting of the view, and leaves its layout alone.
  func painting(_ body: @escaping @MainActor (Painting) -> Void) -> Primitive {
    mappingNodes { PaintingNode($0, context: $1, body: body) }
  }

  /// Replaces what the view draws.
  func redrawing(_ change: @escaping @MainActor ([DrawItem], Painting) -> [DrawItem]) -> Primitive {
    painting { painting in
      let content = painting.painter.capturingItems { painting.paintContent() }
      painting.painter.items += change(content, painting)
    }
  }

  package func applying(_ effect: Effect) -> Primitive {
    redrawing { items, _ in [.group(effect, items)] }
  }
}
