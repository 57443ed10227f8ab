internal import VitrineEngine
package import VitrineModel

/// What the system draws around a widget's view: margins, background, shape and tint.
@MainActor
package struct WidgetTile {
  private let variant: Variant
  private let slot: WidgetSlot
  private let definition: WidgetDefinition?
  private var place: WidgetPlace = WidgetPlace()

  /// Stand-ins for a wallpaper, on which white content can be seen.
  private static let lockScreen: RGBA = RGBA(0x2B3240)
  private static let tintedTile: RGBA = RGBA(0x26262A)
  private static let accent: RGBA = RGBA(0x9CC8FF)

  /// `definition` is nil for a view that is only previewed as a widget.
  package init(family: Family, slot: WidgetSlot, variant: Variant, definition: WidgetDefinition?) {
    self.variant = variant
    self.slot = slot
    self.definition = definition
    place.family = WidgetFamily(family)
    place.margins = EdgeInsets(slot.contentMargin, on: .all)
    place.renderingMode =
      family.isAccessory ? .vibrant : variant.appearance == .tinted ? .accented : .fullColor
    place.showsBackground =
      place.renderingMode == .fullColor || definition?.isBackgroundRemovable == false
  }

  package func scene(showing content: some View, isPlaceholder: Bool, host: ViewHost) -> (
    scene: VitrineModel.Scene, responders: [Responder], untinted: [DrawItem]
  ) {
    if variant.textSize.isAccessibilitySize, !isInline { Approximation.widgetTextSize.note() }
    var environment = EnvironmentValues(variant: variant)
    environment.isWidget = true
    environment.redactionReasons = isPlaceholder ? .placeholder : []
    environment[WidgetPlace.self] = place
    let rendering = host.render(
      framed(content), in: .screen(slot.size, safeArea: EdgeInsets()), environment: environment)
    var scene = rendering.scene
    scene.background = AssetLibrary.shared.widgetBackground(for: environment.colorTraits)
    scene.silhouette = Outline(
      roundedRect: CGRect(origin: .zero, size: slot.size),
      radii: CornerRadii(all: slot.cornerRadius),
      isContinuous: true)
    if rendering.preferences[ContainerBackgroundKey.self][.widget] == nil,
      definition?.isBackgroundRemovable != false
    {
      Approximation.missingContainerBackground.note()
      // A view that is only previewed may get its background from the widget.
      scene.sightings.append(
        Sighting(
          .missingContainerBackground, definition == nil ? .warning : .error,
          "it has no container background, so a phone shows Apple's notice in its place",
          callSite: definition?.callSite ?? scene.elements.lazy.compactMap(\.callSite).first))
    }
    if place.family == .accessoryCircular || isInline { scene.dropLinks() }
    scene.link(to: rendering.preferences[WidgetURLKey.self])
    applyRenderingMode(to: &scene)
    return (
      scene, rendering.responders, place.renderingMode == .accented ? rendering.scene.items : []
    )
  }

  private var isInline: Bool { place.family == .accessoryInline }

  private func framed(_ content: some View) -> some View {
    let margin = definition?.hasContentMargins == false ? 0 : slot.contentMargin
    let column = Primitive { [content.columnNode(in: $0)] }
    return (isInline ? column.systemRow() : column)
      .changingEnvironment {
        $0.containerSize =
          CGRect(origin: .zero, size: slot.size).insetBy(dx: margin, dy: margin).size
      }
      .padding(margin)
      .frame(width: slot.size.width, height: slot.size.height)
      .backgroundPreferenceValue(ContainerBackgroundKey.self) { backgrounds in
        if place.showsBackground { backgrounds[.widget] }
      }
      .containerShape(RoundedRectangle(cornerRadius: slot.cornerRadius))
  }

  private func applyRenderingMode(to scene: inout VitrineModel.Scene) {
    switch place.renderingMode {
    case .vibrant:
      Approximation.lockScreen.note()
      scene.background = Self.lockScreen
      // Brightness becomes opacity; over black, translucent content counts as dim content.
      let black = DrawItem.fill(
        Outline(rect: CGRect(origin: .zero, size: scene.size)), .color(.black))
      scene.items = [.group(.recolor(.luminanceToAlpha(in: .white)), [black] + scene.items)]
    case .accented:
      Approximation.tintedHomeScreen.note()
      scene.background = Self.tintedTile
      // From iOS 26 both groups are white.
      let accent = variant.system >= .iOS26 ? .white : Self.accent
      scene.items = scene.items.map { $0.tinted(.white, accent: accent) }
    default:
      break
    }
  }
}

extension View {
  /// One line in a font that the system picks, which the app cannot make grow with the text size.
  func systemRow() -> Primitive {
    lineLimit(1).environment(\.dynamicTypeSize, .large).systemSized()
  }
}
