internal import VitrineModel

extension View {
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    covering(
      with: isPresented.wrappedValue ? content() : nil, while: isPresented, onDismiss: onDismiss,
      paint: paintSheet)
  }

  public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    covering(
      with: item.wrappedValue.map { content($0).id($0.id) }, while: item.isSet(),
      onDismiss: onDismiss, paint: paintSheet)
  }

  public func fullScreenCover<Content: View>(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    covering(
      with: isPresented.wrappedValue ? content() : nil, while: isPresented, onDismiss: onDismiss,
      paint: paintCover)
  }

  public func fullScreenCover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    covering(
      with: item.wrappedValue.map { content($0).id($0.id) }, while: item.isSet(),
      onDismiss: onDismiss, paint: paintCover)
  }

  /// On a phone a popover is a sheet, which has no anchor and no arrow. On an iPad it gets a note.
  public func popover<Content: View>(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
    arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) -> some View {
    sheet(isPresented: isPresented, content: content)
  }

  public func popover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds),
    arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View {
    sheet(item: item, content: content)
  }

  private func covering<Content: View>(
    with content: Content?, while isPresented: Binding<Bool>, onDismiss: (() -> Void)?,
    paint: @escaping @MainActor (Content, SafeArea, Painter, ViewContext) -> Void
  ) -> Primitive {
    watching { painting in
      guard let content else { return }
      painting.context.store.cell(for: painting.context.identity) {}.onEnd = onDismiss
      painting.present(dismiss: { isPresented.wrappedValue = false }) { paint(content, $0, $1, $2) }
    }
  }

  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    ignoring(
      "presentationCompactAdaptation(_:)", if: adaptation != .automatic && adaptation != .sheet)
  }
}

public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

public enum PresentationAdaptation: Sendable {
  case automatic, none, popover, sheet, fullScreenCover
}

extension Painter {
  /// The items that the content paints, and what it asks of the surface under it.
  fileprivate func capturingSheet(_ content: some View, in area: SafeArea, context: ViewContext)
    -> ([DrawItem], SheetOptions)
  {
    preferences[SheetOptions.self] = SheetOptions()
    let items = capturingItems {
      paintRoot(content, in: area.free, of: area.screen, context: context)
    }
    return (items, preferences[SheetOptions.self])
  }
}

@MainActor
private func paintCover(
  _ content: some View, over area: SafeArea, with painter: Painter, context: ViewContext
) {
  let (items, options) = painter.capturingSheet(content, in: area, context: context)
  let surface = Rectangle().fill(
    options.background ?? AnyShapeStyle(Color(system: .systemBackground)))
  painter.paint(surface, in: area.screen, aligned: .center, context: context)
  painter.items += items
}

@MainActor
private func paintSheet(
  _ content: some View, over area: SafeArea, with painter: Painter, context: ViewContext
) {
  if context.environment.horizontalSizeClass == .regular {
    Approximation.substitutedStyle.note("an iPad's sheet or popover")
  }
  let context = context.changingEnvironment { $0.isElevated = true }
  let most = max(0, area.free.height - 10)
  let height = context.store.cell(for: context.identity) { most }
  let top = area.free.maxY - height.value
  let card = CGRect(
    x: area.screen.minX, y: top, width: area.screen.width, height: area.screen.maxY - top)
  let free = CGRect(x: area.free.minX, y: top, width: area.free.width, height: height.value)
  let start = painter.mark
  let (items, options) = painter.capturingSheet(
    content, in: SafeArea(screen: card, free: free), context: context.branch(0))
  // The ways out go behind the content, and are known only now.
  let own = painter.capturing(\.responders, startingFrom: []) {
    if !options.mustStay, let dismiss = context.environment.placement.dismiss {
      painter.addWayOut(of: area, dismiss)
    }
    painter.responders.append(Responder(frame: card, kind: .barrier))
  }
  painter.responders.insert(contentsOf: own, at: start.responders)
  // The content chooses the detent, so it may have to be laid out once more.
  let wanted = options.height(outOf: most)
  if wanted != height.value { painter.corrections.append { height.value = wanted } }

  let radius = options.cornerRadius ?? (context.environment.hasGlass ? 39 : 10)
  let showsIndicator = options.dragIndicator.map { $0 == .visible } ?? (options.detents.count > 1)
  let sheet = Rectangle().fill(
    options.background ?? AnyShapeStyle(Color(system: .systemBackground))
  )
  .redrawing { surface, _ in surface + items }
  .overlay(alignment: .top) {
    if showsIndicator {
      Capsule().fill(Color(system: .tertiaryLabel)).frame(width: 36, height: 5).padding(5)
    }
  }
  .clipShape(UnevenRoundedRectangle(topLeadingRadius: radius, topTrailingRadius: radius))
  painter.dim(area.screen, context: context)
  painter.paint(sheet, in: card, aligned: .center, context: context.branch(1))
}
