import VitrineModel
import WidgetKit

/// A subject laid out at one moment.
struct Drawing {
  let scene: VitrineModel.Scene
  var responders: [Responder] = []
  /// Nil unless a provider or a preview's timeline gave the content.
  var state: WidgetState?
  /// Whether it has text or progress that moves with the clock.
  var isLive: Bool = false
  /// The scene's items in their own colours, if a tinted Home Screen has taken those away.
  var untinted: [DrawItem] = []
}

extension WidgetSlot {
  static func of(_ variant: Variant) throws(Failure) -> (family: Family, slot: WidgetSlot) {
    guard let family = variant.family,
      let slot = WidgetSlot(family: family, device: variant.device, system: variant.system)
    else { throw Failure("\(variant.device.name) has no such widgets") }
    if slot.isBorrowed {
      Approximation.borrowedWidgetSize.note(
        "\(family.rawValue) on \(variant.device.name) with iOS \(variant.system.rawValue)")
    }
    return (family, slot)
  }
}

@MainActor
extension Drawing {
  /// `definition` is nil for a view that is only previewed as a widget.
  init(
    widget view: some View, definition: WidgetDefinition?, variant: Variant, state: WidgetState?,
    at date: Date, inspects: Bool = false
  ) throws(Failure) {
    let (family, slot) = try WidgetSlot.of(variant)
    let tile = WidgetTile(family: family, slot: slot, variant: variant, definition: definition)
    let (drawn, isLive) = LiveClock.showing(date) {
      tile.scene(
        showing: view, isPlaceholder: state == .placeholder, host: ViewHost(inspects: inspects))
    }
    self.init(
      scene: drawn.scene, responders: drawn.responders, state: state, isLive: isLive,
      untinted: drawn.untinted)
  }

  init(
    _ content: PlacedWidget.Content, of definition: WidgetDefinition, variant: Variant,
    at date: Date, inspects: Bool = false
  ) throws(Failure) {
    guard let view = definition.view(content.entry) else {
      throw Failure("the preview's entry is not of the type that the widget shows")
    }
    try self.init(
      widget: view, definition: definition, variant: variant, state: content.state, at: date,
      inspects: inspects)
  }
}
