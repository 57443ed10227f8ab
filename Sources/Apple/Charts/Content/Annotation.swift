struct Annotation {
  let position: AnnotationPosition
  let alignment: Alignment
  let spacing: CGFloat
  let content: AnyView
}

public struct AnnotationPosition: Equatable, Sendable {
  /// The side of the mark on each axis: -1, 0 or 1. Nil depends on the mark.
  let side: SIMD2<Int>?

  public static let automatic: AnnotationPosition = Self(side: nil)
  public static let overlay: AnnotationPosition = Self(side: [0, 0])
  public static let top: AnnotationPosition = Self(side: [0, -1])
  public static let bottom: AnnotationPosition = Self(side: [0, 1])
  public static let leading: AnnotationPosition = Self(side: [-1, 0])
  public static let trailing: AnnotationPosition = Self(side: [1, 0])
  public static let topLeading: AnnotationPosition = Self(side: [-1, -1])
  public static let topTrailing: AnnotationPosition = Self(side: [1, -1])
  public static let bottomLeading: AnnotationPosition = Self(side: [-1, 1])
  public static let bottomTrailing: AnnotationPosition = Self(side: [1, 1])
}

public struct AnnotationOverflowResolution: Sendable {
  public enum Boundary: Sendable { case automatic, chart, plot }

  public struct Strategy: Sendable {
    public static let automatic: Strategy = Strategy()
    public static let fit: Strategy = Strategy()
    public static let padScale: Strategy = Strategy()
    public static let disabled: Strategy = Strategy()

    public static func fit(to boundary: Boundary) -> Strategy { Strategy() }
  }

  public static let automatic: AnnotationOverflowResolution = Self()

  public init(x: Strategy = .automatic, y: Strategy = .automatic) {}
}
