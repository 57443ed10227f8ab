/// Where a scroll view is, or is to go.
public struct ScrollPosition: Equatable, @unchecked Sendable {
  private var id: AnyHashable?
  private var anchor: UnitPoint?
  public private(set) var edge: Edge?
  public private(set) var point: CGPoint?
  public var isPositionedByUser: Bool = false

  public init(idType: (some Hashable & Sendable).Type = Never.self) {}
  public init(idType: (some Hashable & Sendable).Type = Never.self, edge: Edge) { self.edge = edge }
  public init(idType: (some Hashable & Sendable).Type = Never.self, point: CGPoint) {
    self.point = point
  }
  public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat = 0, y: CGFloat) {
    point = CGPoint(x: x, y: y)
  }
  public init(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
    (self.id, self.anchor) = (id, anchor)
  }

  public func viewID<T: Hashable & Sendable>(type: T.Type) -> T? { id?.base as? T }

  public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
    self = Self(id: id, anchor: anchor)
  }
  public mutating func scrollTo(edge: Edge) { self = Self(edge: edge) }
  public mutating func scrollTo(point: CGPoint) { self = Self(point: point) }
  public mutating func scrollTo(x: CGFloat = 0, y: CGFloat = 0) {
    scrollTo(point: CGPoint(x: x, y: y))
  }

  /// Nil once the person has taken over.
  fileprivate func request(anchor given: UnitPoint?) -> ScrollRequest? {
    guard !isPositionedByUser else { return nil }
    if let id { return ScrollRequest(id: id, anchor: anchor ?? given ?? .topLeading) }
    let far = CGFloat.greatestFiniteMagnitude
    let offset =
      edge.map { CGPoint(x: $0 == .trailing ? far : 0, y: $0 == .bottom ? far : 0) } ?? point
    return offset.map { ScrollRequest(id: nil, anchor: nil, offset: $0) }
  }

  fileprivate static func reached(_ id: AnyHashable?) -> ScrollPosition {
    var position = ScrollPosition()
    (position.id, position.isPositionedByUser) = (id, true)
    return position
  }
}

extension View {
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil)
    -> some View
  {
    following(position) {
      $0.request(anchor: anchor)
    } reached: {
      .reached($0.first)
    }
  }
}
