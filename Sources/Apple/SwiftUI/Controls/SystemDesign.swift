internal import VitrineModel

// Unless a comment says otherwise, the figures for lists, bars and form controls are estimates,
// and every such view says so through `systemDrawn`.

extension View {
  /// Marks a view whose look is the system's.
  func systemDrawn(_ name: String, callSite: CallSite? = nil) -> Primitive {
    Primitive { context in
      context.environment.noteSystemDesign()
      return unsupportedInWidgets(name, callSite: callSite).nodes(in: context)
    }
  }

  func unsupportedInWidgets(_ name: String, callSite: CallSite?) -> Primitive {
    Primitive { context in
      if context.environment.isWidget { Approximation.unsupportedInWidgets.note(name) }
      return faulty(
        inWidgets: .unsupportedView, "iOS does not show a \(name) in a widget", callSite: callSite
      )
      .nodes(in: context)
    }
  }

  /// The surface of a dialog, a menu or a floating bar, through which no touch passes.
  func systemPanel(in shape: some Shape) -> some View {
    clipShape(shape).background {
      EnvironmentReader {
        if $0.hasGlass { GlassSurface(shape: shape) } else { shape.fill(.thickMaterial) }
      }
    }
    .blockingTouches()
  }

  /// Keeps the surroundings of the place where a view was written, though it is shown elsewhere.
  func detached(from context: ViewContext) -> Primitive {
    Primitive { place in
      var context = context.aside(0).changingEnvironment {
        ($0.enclosingList, $0.isLazy) = (nil, false)
        ($0[default: ListSelection?.none], $0.scrollOptions) = (nil, ScrollOptions())
        $0.placement = place.environment.placement
        $0.colorScheme = $0.placement.barColorScheme ?? $0.colorScheme
        $0.containerSize = place.environment.containerSize
        $0.isElevated = place.environment.isElevated
      }
      (context.stackAxis, context.isRoot) = (place.stackAxis, place.isRoot)
      return nodes(in: context)
    }
  }

  /// Bars and a few controls follow the text size only this far.
  func limitedToBarSizes() -> some View { dynamicTypeSize(.large ... .xxLarge).systemSized() }
}

extension EnvironmentValues {
  /// Whether the system has the design that came with iOS 26.
  var hasGlass: Bool { colorTraits.system >= .iOS26 }

  func noteSystemDesign() {
    Approximation.estimatedControl.note("lists, bars and form controls")
  }

  /// A length that grows with body text.
  func scaled(_ length: CGFloat) -> CGFloat {
    let factor = Font.TextStyle.body.metrics.scaleFactor(at: dynamicTypeSize.textSize)
    return (length * max(1, factor)).roundedToPixel(scale: displayScale)
  }

  /// The tint, or grey for a control that is turned off.
  var controlInk: AnyShapeStyle {
    isEnabled ? AnyShapeStyle(.tint) : AnyShapeStyle(Color(system: .tertiaryLabel))
  }
}

extension CGRect {
  /// The margin that the system keeps on each side of a screen this wide.
  var systemMargin: CGFloat { width > 410 ? 20 : 16 }
}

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

/// Takes the room that it is offered, and evaluates its content only if it is painted.
struct Surface: View {
  let paint: @MainActor (CGRect, Painter, ViewContext) -> Void

  var body: some View {
    Primitive { context in [LeafNode { paint($0, $1, context.aside(0)) }] }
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

  /// Paints a view as the root of a screen that has `free` left between its bars.
  func paintRoot(_ view: some View, in free: CGRect, of screen: CGRect, context: ViewContext) {
    let context = context.changingEnvironment { $0.containerSize = free.size }
    capturing(\.safeArea, startingFrom: SafeArea(screen: screen, free: free)) {
      paint(view.columnNode(in: context).view, in: free, aligned: .center, context: context)
    }
  }
}

/// The small arrow at the end of a row.
struct Chevron: View {
  var direction: String = "forward"

  var body: some View {
    Image(systemName: "chevron.\(direction)").font(.footnote.weight(.semibold)).imageScale(.medium)
      .decorative()
  }
}

extension View {
  /// Leaves the system's own ornaments out of the list of what a person meets.
  func decorative() -> Primitive {
    painting { painting in
      painting.painter.capturing(\.elements, startingFrom: []) { painting.paintContent() }
    }
  }
}
