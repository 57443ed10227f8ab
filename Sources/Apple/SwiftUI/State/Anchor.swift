/// A piece of one view's geometry, which a `GeometryProxy` turns into another's coordinates.
public struct Anchor<Value> {
  public struct Source {
    /// From the view's frame, in the coordinates wanted, to the value.
    fileprivate let value: (CGRect) -> Value

    func anchor(in frame: CGRect) -> Anchor<Value> {
      Anchor(source: self, frame: frame)
    }
  }

  fileprivate let source: Source
  fileprivate let frame: CGRect

  func value(from origin: CGPoint) -> Value {
    source.value(frame.offsetBy(dx: -origin.x, dy: -origin.y))
  }
}

extension Anchor: Equatable where Value: Equatable {
  public static func == (left: Anchor, right: Anchor) -> Bool {
    left.value(from: .zero) == right.value(from: .zero)
  }
}

extension Anchor.Source where Value == CGRect {
  public static var bounds: Self { Self { $0 } }
}

extension Anchor.Source where Value == CGPoint {
  public static func unitPoint(_ point: UnitPoint) -> Self { Self(value: point.location) }
  public static var center: Self { unitPoint(.center) }
  public static var top: Self { unitPoint(.top) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var leading: Self { unitPoint(.leading) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}
