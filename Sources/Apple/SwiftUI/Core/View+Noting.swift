package import VitrineModel

extension View {
  /// Reports an approximation if the view is evaluated, and otherwise leaves it as it is.
  package func noting(_ approximation: Approximation, _ detail: String = "") -> Primitive {
    Primitive { context in
      approximation.note(detail)
      return nodes(in: context)
    }
  }

  /// Notes a modifier that is left out, when it would have changed the picture.
  func ignoring(_ name: String, if matters: Bool) -> Primitive {
    matters ? noting(.ignored, name) : Primitive { nodes(in: $0) }
  }
}
