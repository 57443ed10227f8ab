internal import VitrineModel

/// The screen, and the part of it that the status bar and the home indicator leave free.
struct SafeArea {
  var screen: CGRect
  var free: CGRect

  /// How far `frame` could grow at the edges where it touches the unsafe part.
  func insets(around frame: CGRect) -> EdgeInsets {
    EdgeInsets(
      top: frame.minY <= free.minY + .slack ? max(0, frame.minY - screen.minY) : 0,
      leading: frame.minX <= free.minX + .slack ? max(0, frame.minX - screen.minX) : 0,
      bottom: frame.maxY >= free.maxY - .slack ? max(0, screen.maxY - frame.maxY) : 0,
      trailing: frame.maxX >= free.maxX - .slack ? max(0, screen.maxX - frame.maxX) : 0)
  }
}

extension Painter {
  /// The frame, with whatever it touches of the status bar, the home indicator and other bars.
  func bleeding(_ frame: CGRect) -> CGRect {
    let unsafe = safeArea?.insets(around: frame) ?? EdgeInsets()
    return CGRect(
      x: frame.minX - unsafe.leading, y: frame.minY - unsafe.top,
      width: frame.width + unsafe.leading + unsafe.trailing,
      height: frame.height + unsafe.top + unsafe.bottom)
  }
}

public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

private final class UnsafeNode: WrapperNode {
  private let edges: Edge.Set

  init(_ child: Node, edges: Edge.Set) {
    self.edges = edges
    super.init(child)
  }

  override func paint(in frame: CGRect, for proposal: ProposedViewSize, with painter: Painter) {
    let insets = painter.safeArea?.insets(around: frame) ?? EdgeInsets()
    let (leftEdge, rightEdge): (Edge.Set, Edge.Set) =
      isRightToLeft ? (.trailing, .leading) : (.leading, .trailing)
    let (top, left, bottom, right) = (
      edges.contains(.top) ? insets.top : 0, edges.contains(leftEdge) ? insets.leading : 0,
      edges.contains(.bottom) ? insets.bottom : 0, edges.contains(rightEdge) ? insets.trailing : 0
    )
    guard top + left + bottom + right > 0 else {
      return child.paint(in: frame, for: proposal, with: painter)
    }
    let grown = CGRect(
      x: frame.minX - left, y: frame.minY - top, width: frame.width + left + right,
      height: frame.height + top + bottom)
    // A child that does not grow moves to the edge that was opened up.
    let alignment: Alignment = (top > 0) == (bottom > 0) ? .center : top > 0 ? .top : .bottom
    let placement = child.placement(
      aligned: alignment, in: ViewDimensions(size: grown.size),
      proposal: ProposedViewSize(grown.size))
    paint(placement, in: grown, with: painter)
  }
}

extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
    -> some View
  {
    mappingNodes { node, _ in regions.contains(.container) ? UnsafeNode(node, edges: edges) : node }
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }

  public func safeAreaInset<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> V
  ) -> some View {
    let inset = content().layoutPriority(1)
    return VStack(alignment: alignment, spacing: spacing) {
      if edge == .top { inset }
      self
      if edge == .bottom { inset }
    }
  }
}

extension View {
  /// Unlike padding, it lets backgrounds and scrolling content run on into the space.
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    painting { painting in
      let (painter, free) = (painting.painter, painting.frame)
      let isMirrored = painting.context.environment.layoutDirection == .rightToLeft
      let padded = CGRect(
        x: free.minX - (isMirrored ? insets.trailing : insets.leading), y: free.minY - insets.top,
        width: free.width + insets.leading + insets.trailing,
        height: free.height + insets.top + insets.bottom)
      painter.capturing(
        \.safeArea, startingFrom: SafeArea(screen: painter.bleeding(padded), free: free)
      ) {
        painting.paintContent()
      }
    }
    .padding(insets)
  }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(length ?? 16, on: edges))
  }

  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  /// The status bar is not drawn, and keeps its room.
  public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }
}
