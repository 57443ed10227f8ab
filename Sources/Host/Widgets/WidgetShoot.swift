import VitrineModel
import WidgetKit

/// Puts widgets on a Home Screen, follows the script, and has their pictures taken.
@MainActor
struct WidgetShoot {
  let camera: Camera
  let script: Script

  private var runtime: Runtime { camera.runtime }

  /// A provider is asked once for all text sizes and appearances, as on a phone.
  func draw(_ orders: [ShotOrder], of definition: WidgetDefinition) async {
    let (home, places) = await place(orders) { _ in definition }
    if camera.audits { return await audit(places, on: home) }
    if orders.contains(where: { $0.variant.state == .timeline }) {
      await home.run(script.steps, until: home.now)
    }
    for (widget, own) in places where home.widgets.contains(where: { $0 === widget }) {
      if !script.steps.isEmpty { runtime.send(.timeline(widget.log)) }
      for (state, same) in own.grouped(by: \.variant.state) {
        guard
          let content = state == .timeline
            ? widget.content : await widget.standIn(state, at: home.now)
        else { continue }
        for order in same {
          camera.write(
            camera.drawing(content, of: widget.definition, for: order, at: home.now), for: order,
            at: home.now)
        }
      }
    }
  }

  private func audit(_ places: [(PlacedWidget, [ShotOrder])], on home: HomeScreen) async {
    let audits = places.filter { widget, _ in home.widgets.contains { $0 === widget } }
      .map { WidgetAudit(widget: $0, orders: $1, camera: camera) }
    camera.darkroom.waitUntilIdle()
    await home.run(script.steps, until: home.now)
    for audit in audits {
      audit.contentChanged(at: home.now)
      await audit.considerStandIns(at: home.now)
    }
    home.didShow = { [unowned home] widget, _ in
      audits.first { $0.widget === widget }?.contentChanged(at: home.now)
    }
    let end = max(home.now + 86_400, WidgetAudit.endOfNight(after: runtime.start))
    await home.run([], until: end)
    for audit in audits {
      await audit.finish(at: end)
      runtime.send(.timeline(audit.widget.log))
    }
  }

  func simulate(
    _ orders: [ShotOrder], _ simulation: Simulation, definition: (String) -> WidgetDefinition?
  ) async {
    let (home, places) = await place(orders, definition: definition)
    let strips = places.map {
      (widget: $0, strip: Filmstrip(widget: $0, orders: $1, simulation: simulation, camera: camera))
    }
    home.didShow = { [unowned home] widget, isByHand in
      strips.first { $0.widget === widget }?.strip.contentChanged(at: home.now, isByHand: isByHand)
    }
    home.ticker = (
      simulation.interval ?? simulation.duration / 24,
      { [unowned home] in for (_, strip) in strips { strip.tick(at: home.now) } }
    )
    let end = runtime.start + simulation.duration
    await home.run(script.steps, until: end)
    for (_, strip) in strips { strip.finish() }
    for widget in home.widgets { runtime.send(.timeline(widget.log)) }
    if simulation.isStack {
      runtime.send(.stack(home.stack.rotations(from: runtime.start, to: end)))
    }
  }

  /// Puts a widget on a new Home Screen for each subject, device and family among the orders.
  private func place(
    _ orders: [ShotOrder], definition: (String) -> WidgetDefinition?
  ) async -> (HomeScreen, [(PlacedWidget, [ShotOrder])]) {
    let places = orders.grouped {
      [$0.subject, $0.variant.device.name, $0.variant.family?.rawValue]
    }.compactMap { _, own in
      definition(own[0].subject).flatMap {
        try? PlacedWidget(
          name: own[0].subject, definition: $0, variant: own[0].variant, runtime: runtime,
          addedAt: runtime.start)
      }.map { ($0, own) }
    }
    let home = HomeScreen(widgets: places.map(\.0), runtime: runtime, at: runtime.start)
    await home.configure(script.settings)
    return (home, places)
  }
}
