internal import VitrineModel

extension View {
  public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
    painting { painting in
      let (painter, start) = (painting.painter, painting.painter.mark)
      let items = painter.capturingItems { painting.paintContent() }
      let clip = shape.path(
        filling: painting.frame, painter: painter,
        direction: painting.context.environment.layoutDirection
      ).clip(evenOdd: style.isEOFilled)
      if case .clip(let outline, let evenOdd) = clip {
        painter.cutElements(since: start, to: outline, evenOdd: evenOdd)
      }
      painter.items.append(.group(clip, items))
    }
  }

  public func clipped(antialiased: Bool = false) -> some View {
    clipShape(Rectangle())
  }

  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius, style: .circular))
  }

  public func opacity(_ opacity: Double) -> some View {
    painting { painting in
      guard opacity > 0 else { return painting.paintUnseen() }
      let items = painting.painter.capturingItems { painting.paintContent() }
      painting.painter.items += opacity >= 1 ? items : items.map { $0.faded(by: opacity) }
    }
  }

  public func hidden() -> some View { opacity(0) }

  /// As on iOS, each part casts its own shadow unless they are in a compositing group.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some View {
    redrawing { items, painting in
      let color = color.rgba(in: painting.context.environment)
      guard color.alpha > 0 else { return items }
      return items.map {
        .group(.shadow(color, radius: max(0, radius), offset: CGSize(width: x, height: y)), [$0])
      }
    }
  }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    redrawing { items, painting in
      guard radius > 0 else { return items }
      let blurred = DrawItem.group(.blur(radius: radius), items)
      guard opaque else { return [blurred] }
      // The sharp content behind fills in where the blur thins out at the edges.
      return [
        .group(.clip(Outline(rect: painting.painter.snapped(painting.frame))), items + [blurred])
      ]
    }
  }

  public func blendMode(_ blendMode: BlendMode) -> some View {
    redrawing { items, _ in items.map { .group(.layer(blend: blendMode.blend), [$0]) } }
  }

  public func compositingGroup() -> some View { applying(.layer()) }

  public func drawingGroup(opaque: Bool = false) -> some View {
    if opaque { Approximation.ignored.note("drawingGroup(opaque:)") }
    return compositingGroup().clipped()
  }
  public func geometryGroup() -> some View { self }
}

extension Painting {
  /// Lets the content set its preferences and run its actions, and keeps nothing else.
  fileprivate func paintUnseen() {
    let start = painter.mark
    paintContent()
    painter.discard(since: start)
  }
}

public enum BlendMode: Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight
  case hardLight, difference, exclusion, hue, saturation, color, luminosity
  case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter

  var blend: Blend {
    if let same = Blend(rawValue: "\(self)") { return same }
    Approximation.plusDarker.note()
    return .multiply
  }
}
