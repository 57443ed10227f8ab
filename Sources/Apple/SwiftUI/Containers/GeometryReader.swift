public struct GeometryReader<Content: View>: View {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
    self.content = content
  }

  /// Its size does not depend on its content, so the content waits until the frame is known.
  public var body: some View {
    Primitive { context in
      [
        LeafNode { frame, painter in
          painter.paint(
            content(GeometryProxy(frame, painter)), in: frame, aligned: .topLeading,
            context: context)
        }
      ]
    }
  }
}

public struct GeometryProxy {
  private let globalFrame: CGRect
  private let spaces: [AnyHashable: CGRect]
  public let safeAreaInsets: EdgeInsets

  @MainActor
  fileprivate init(_ frame: CGRect, _ painter: Painter) {
    globalFrame = frame
    spaces = painter.coordinateSpaces
    safeAreaInsets = painter.safeArea?.insets(around: frame) ?? EdgeInsets()
  }

  public var size: CGSize { globalFrame.size }

  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    let origin: CGPoint =
      switch coordinateSpace {
      case .global: .zero
      case .local: globalFrame.origin
      case .named(let name): spaces[name]?.origin ?? .zero
      }
    return globalFrame.offsetBy(dx: -origin.x, dy: -origin.y)
  }

  public subscript<T>(anchor: Anchor<T>) -> T { anchor.value(from: globalFrame.origin) }
}

public enum CoordinateSpace: Hashable {
  case global, local
  case named(AnyHashable)

  static var scrollViewName: AnyHashable { ObjectIdentifier(ScrollGeometry.self) }

  public static var scrollView: CoordinateSpace { .named(scrollViewName) }
  public static func scrollView(axis: Axis) -> CoordinateSpace { scrollView }
}

extension View {
  public func coordinateSpace<T: Hashable>(name: T) -> some View {
    painting { painting in
      var spaces = painting.painter.coordinateSpaces
      spaces[name] = painting.frame
      painting.painter.capturing(\.coordinateSpaces, startingFrom: spaces) {
        painting.paintContent()
      }
    }
  }

  public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    Group {
      if case .named(let name) = space { coordinateSpace(name: name) } else { self }
    }
  }

  public func onGeometryChange<T: Equatable>(
    for type: T.Type, of transform: @escaping (GeometryProxy) -> T,
    action: @escaping (_ newValue: T) -> Void
  ) -> some View {
    painting { painting in
      painting.paintContent()
      painting.report(transform(GeometryProxy(painting.frame, painting.painter)), initially: true) {
        action($1)
      }
    }
  }
}
