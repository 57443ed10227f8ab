@frozen
public enum Axis: Int8, CaseIterable, Sendable {
  case horizontal, vertical

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) { self.rawValue = rawValue }

    public static let horizontal: Set = Set(rawValue: 1)
    public static let vertical: Set = Set(rawValue: 2)

    func includes(_ axis: Axis) -> Bool { contains(axis == .horizontal ? .horizontal : .vertical) }
  }

  var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
  init(_ main: CGFloat, along axis: Axis, across: CGFloat) {
    self =
      axis == .horizontal
      ? CGSize(width: main, height: across) : CGSize(width: across, height: main)
  }

  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension CGPoint {
  init(_ main: CGFloat, along axis: Axis, across: CGFloat) {
    self = axis == .horizontal ? CGPoint(x: main, y: across) : CGPoint(x: across, y: main)
  }

  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }
}
