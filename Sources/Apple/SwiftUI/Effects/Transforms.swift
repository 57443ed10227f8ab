internal import VitrineModel

// None of these changes layout.
extension View {
  public func offset(_ offset: CGSize) -> some View {
    painting { painting in
      let sign: CGFloat = painting.context.environment.layoutDirection == .rightToLeft ? -1 : 1
      painting.painter.onOwnLayer {
        painting.paintContent(offset: CGSize(width: sign * offset.width, height: offset.height))
      }
    }
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    offset(CGSize(width: x, height: y))
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transforming(CGAffineTransform(rotationAngle: angle.radians), about: anchor)
  }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    transforming(CGAffineTransform(scaleX: x, y: y), about: anchor)
  }

  public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: s, y: s, anchor: anchor)
  }

  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transforming(transform, about: .topLeading)
  }

  /// The rotation as seen from infinitely far away.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
    anchorZ: CGFloat = 0, perspective: CGFloat = 1
  ) -> some View {
    let length = max(sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z), .slack)
    let (x, y, z) = (axis.x / length, axis.y / length, axis.z / length)
    let (sine, cosine) = (CGFloat(sin(angle.radians)), CGFloat(cos(angle.radians)))
    let rest = 1 - cosine
    let flat = CGAffineTransform(
      a: cosine + x * x * rest, b: x * y * rest + z * sine, c: x * y * rest - z * sine,
      d: cosine + y * y * rest, tx: 0, ty: 0)
    let rotated = transforming(flat, about: anchor)
      .ignoring("a rotation's anchorZ", if: anchorZ != 0)
    let leavesPlane = perspective != 0 && abs(sine) * hypot(x, y) > 0.001
    return leavesPlane ? rotated.noting(.perspective) : rotated
  }

  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    Primitive { context in
      let flips = enabled && context.environment.layoutDirection == .rightToLeft
      return scaleEffect(x: flips ? -1 : 1).nodes(in: context)
    }
  }

  private func transforming(_ transform: CGAffineTransform, about anchor: UnitPoint) -> Primitive {
    painting { painting in
      guard !transform.isIdentity else { return painting.paintContent() }
      let painter = painting.painter
      var (transform, anchor) = (transform, anchor)
      if painting.context.environment.layoutDirection == .rightToLeft {
        let mirror = CGAffineTransform(scaleX: -1, y: 1)
        (transform, anchor.x) = (
          mirror.concatenating(transform).concatenating(mirror), 1 - anchor.x
        )
      }
      let matrix = transform.matrix.about(anchor.location(in: painter.snapped(painting.frame)))
      let start = painter.mark
      let items = painter.capturingItems { painter.onOwnLayer { painting.paintContent() } }
      painter.transformElements(since: start, by: matrix)
      painter.items.append(.group(.transform(matrix), items))
    }
  }
}
