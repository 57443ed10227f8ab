internal import VitrineModel

/// A view reduced to what layout needs: it is offered a size, picks one, and places its children.
///
/// Layout runs as if text read left to right, and is mirrored when it is painted.
package class Node {
  /// What a node tells the container that it is in.
  struct Traits {
    var priority: Double = 0
    var zIndex: Double = 0
    /// Its position in each group around it, outermost first, if that was asked for.
    var memberPath: [Int] = []
    private var layoutValues: [ObjectIdentifier: Any] = [:]

    subscript<K: LayoutValueKey>(key: K.Type) -> K.Value {
      get { layoutValues[ObjectIdentifier(key)].map { $0 as! K.Value } ?? K.defaultValue }
      set { layoutValues[ObjectIdentifier(key)] = newValue }
    }
  }

  /// A child's place, from its parent's top leading corner.
  struct Placement {
    let node: Node
    var origin: CGPoint
    let proposal: ProposedViewSize
  }

  var traits: Traits = Traits()
  var isRightToLeft: Bool = false
  /// Stacks offer each child several sizes, which without this would multiply at every level.
  private var sizes: ProposalCache<CGSize> = ProposalCache()

  /// The default gaps to the node's neighbours.
  var spacing: ViewSpacing { ViewSpacing() }

  /// Whether an edge or centre guide has been moved. It saves placing children to find out.
  var movesStandardGuides: Bool { false }

  /// Whether it puts its child beyond its own edges on purpose.
  var placesOutside: Bool { false }

  /// Subclasses override this; callers use `size(for:)`.
  func measure(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placements(for proposal: ProposedViewSize) -> [Placement] { [] }

  /// Where the node, or a descendant, says that the guide is.
  func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
    if key.isStandard, !movesStandardGuides { return nil }
    return key.combine(placements(for: proposal).compactMap { $0.explicitGuide(key) })
  }

  /// `frame` is in the picture's coordinates, and has the size that `proposal` gave.
  @MainActor
  func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    var covered = CGRect.null
    for placement in placements(for: proposal) {
      guard painter.inspects else {
        paint(placement, in: frame, with: painter)
        continue
      }
      // A child that is placed over the one before, or outside its parent's padding, is meant to be.
      let own = CGRect(origin: placement.origin, size: placement.node.size(for: placement.proposal))
        .grown(by: 0)
      if placesOutside || own.insetBy(dx: 0.5, dy: 0.5).intersects(covered) {
        painter.onOwnLayer { paint(placement, in: frame, with: painter) }
      } else {
        paint(placement, in: frame, with: painter)
      }
      covered = covered.contains(own) || own.isEmpty ? covered : own
    }
  }

  @MainActor
  final func paint(_ child: Placement, in frame: CGRect, with painter: Painter) {
    let size = child.node.size(for: child.proposal)
    let x = isRightToLeft ? frame.size.width - child.origin.x - size.width : child.origin.x
    let placed = CGRect(
      origin: CGPoint(x: frame.origin.x + x, y: frame.origin.y + child.origin.y), size: size)
    guard placed.isFinite else { return Approximation.notDrawn.note("a view of infinite size") }
    child.node.paint(in: placed, for: child.proposal, with: painter)
  }

  final func size(for proposal: ProposedViewSize) -> CGSize {
    if let known = sizes[proposal] { return known }
    let measured = measure(proposal)
    // A negative length, or one that is not a number, counts as none.
    let size = CGSize(
      width: measured.width > 0 ? measured.width : 0,
      height: measured.height > 0 ? measured.height : 0)
    sizes.add(size, for: proposal)
    return size
  }

  final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal), node: self, proposal: proposal)
  }

  /// This node's place when its guides meet those of `container`.
  final func placement(
    aligned alignment: Alignment, in container: ViewDimensions, proposal: ProposedViewSize
  ) -> Placement {
    let own = dimensions(for: proposal)
    let origin = CGPoint(
      x: container[alignment.horizontal] - own[alignment.horizontal],
      y: container[alignment.vertical] - own[alignment.vertical])
    return Placement(node: self, origin: origin, proposal: proposal)
  }
}

extension Node.Placement {
  func explicitGuide(_ key: AlignmentKey) -> CGFloat? {
    node.explicitGuide(key, for: proposal).map { $0 + origin[key.axis] }
  }
}

/// A node around one other, which by default it leaves as it is.
class WrapperNode: Node {
  let child: Node
  private let childMovesStandardGuides: Bool

  init(_ child: Node) {
    self.child = child
    childMovesStandardGuides = child.movesStandardGuides
    super.init()
    traits = child.traits
  }

  override var spacing: ViewSpacing { child.spacing }
  override var movesStandardGuides: Bool { childMovesStandardGuides }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }

  override func placements(for proposal: ProposedViewSize) -> [Placement] {
    [Placement(node: child, origin: .zero, proposal: proposal)]
  }
}

/// A node with no children.
final class LeafNode: Node {
  private let sizing: (ProposedViewSize) -> CGSize
  private let painting: @MainActor (CGRect, Painter) -> Void

  /// By default it takes the size that it is offered.
  init(
    size: @escaping (ProposedViewSize) -> CGSize = { $0.replacingUnspecifiedDimensions() },
    paint: @escaping @MainActor (CGRect, Painter) -> Void
  ) {
    sizing = size
    painting = paint
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { sizing(proposal) }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    painting(frame, painter)
  }
}
