package import VitrineModel

/// What the system draws around a Live Activity's views.
@MainActor
package struct ActivityTile {
  private let presentation: ActivityPresentation
  private let slot: ActivitySlot
  private let variant: Variant

  package init(_ presentation: ActivityPresentation, variant: Variant) throws(Failure) {
    guard let slot = ActivitySlot(presentation, device: variant.device) else {
      throw Failure("\(variant.device.name) has no Dynamic Island")
    }
    self.presentation = presentation
    self.slot = slot
    self.variant = variant
  }

  package func scene(showing views: ActivityViews, host: ViewHost) -> VitrineModel.Scene {
    Approximation.liveActivity.note()
    var environment = EnvironmentValues(variant: variant)
    environment.isWidget = true
    let isIsland = presentation != .lockScreen
    if isIsland { environment.colorScheme = .dark }
    let isCapsule = presentation == .compact || presentation == .minimal
    let shape = RoundedRectangle(
      cornerRadius: slot.cornerRadius, style: isCapsule ? .circular : .continuous)
    let rendering = host.render(
      content(of: views, in: shape).containerShape(shape),
      in: .fitting(CGSize(width: slot.widths.upperBound, height: slot.heights.upperBound)),
      environment: environment)
    var scene = rendering.scene
    scene.background =
      isIsland
      ? .black : SystemColor.secondarySystemBackground.resolved(for: environment.colorTraits)
    scene.silhouette = Outline(
      roundedRect: CGRect(origin: .zero, size: scene.size),
      radii: CornerRadii(all: slot.cornerRadius),
      isContinuous: !isCapsule)
    scene.link(to: rendering.preferences[WidgetURLKey.self])
    return scene
  }

  @ViewBuilder
  private func content(of views: ActivityViews, in shape: RoundedRectangle) -> some View {
    if presentation == .lockScreen {
      Fitted(slot: slot, alignment: .center) { column(views.content()) }
        .backgroundPreferenceValue(ContainerBackgroundKey.self) { $0[.widget] }
        .backgroundPreferenceValue(ActivityTintKey.self) { $0 }
    } else {
      let island = views.island()
      Fitted(slot: slot, alignment: presentation == .expanded ? .top : .center) {
        content(of: island)
      }
      .overlay {
        // The keyline sets the island apart from a dark screen only.
        if variant.appearance == .dark {
          shape.strokeBorder((island.keyline ?? .gray).opacity(0.35), lineWidth: 1)
        }
      }
      .transformPreference(WidgetURLKey.self) { urls in
        if urls.isEmpty, let url = island.url { urls = [(url, nil)] }
      }
    }
  }

  @ViewBuilder
  private func content(of island: DynamicIsland) -> some View {
    let changes = { (mode: DynamicIslandMode) in island.margins[mode] ?? MarginChanges() }
    let margins = { (mode: DynamicIslandMode, leading: CGFloat, trailing: CGFloat) in
      changes(mode).applied(
        to: EdgeInsets(top: 5, leading: leading, bottom: 5, trailing: trailing))
    }
    switch presentation {
    case .compact:
      let side = (slot.widths.upperBound - ActivitySlot.camera.width) / 2
      HStack(spacing: ActivitySlot.camera.width) {
        row(island.compactLeading()).padding(margins(.compactLeading, 10, 0))
          .frame(width: side, alignment: .leading)
        row(island.compactTrailing()).padding(margins(.compactTrailing, 0, 10))
          .frame(width: side, alignment: .trailing)
      }
    case .minimal: row(island.minimal()).padding(margins(.minimal, 5, 5))
    default: ExpandedIsland(regions: island.regions(), margins: changes(.expanded))
    }
  }

  private func column(_ view: AnyView) -> some View { Primitive { [view.columnNode(in: $0)] } }

  private func row(_ view: AnyView) -> some View { column(view).font(.subheadline).systemRow() }
}

/// As large as its one view, within the slot's limits.
private struct Fitted: Layout {
  let slot: ActivitySlot
  let alignment: UnitPoint

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    let size = subviews[0].sizeThatFits(proposal)
    return CGSize(
      width: min(max(size.width, slot.widths.lowerBound), slot.widths.upperBound),
      height: min(max(size.height, slot.heights.lowerBound), slot.heights.upperBound))
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    subviews[0].place(
      at: CGPoint(x: bounds.midX, y: bounds.minY + bounds.height * alignment.y), anchor: alignment,
      proposal: proposal)
  }
}
