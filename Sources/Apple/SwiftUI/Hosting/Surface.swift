// What lists, pages, tabs and sheets need to show views in a place of their own.

/// Takes the room that it is offered, and evaluates its content only if it is painted.
struct Surface: View {
  let paint: @MainActor (CGRect, Painter, ViewContext) -> Void

  var body: some View {
    Primitive { context in [LeafNode { paint($0, $1, context.aside(0)) }] }
  }
}

extension Painter {
  /// Paints a view as the root of a screen that has `free` left between its bars.
  func paintRoot(_ view: some View, in free: CGRect, of screen: CGRect, context: ViewContext) {
    let context = context.changingEnvironment { $0.containerSize = free.size }
    capturing(\.safeArea, startingFrom: SafeArea(screen: screen, free: free)) {
      paint(view.columnNode(in: context).view, in: free, aligned: .center, context: context)
    }
  }
}

extension View {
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
}
