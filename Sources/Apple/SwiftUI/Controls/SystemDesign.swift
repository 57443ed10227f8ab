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
