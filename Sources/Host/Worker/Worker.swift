import Intents
import VitrineEngine
import VitrineModel
import WidgetKit

/// Runs the app's code and does what the command asks.
@MainActor
package final class Worker {
  private let runtime: Runtime
  private let camera: Camera
  private let script: Script
  private var subjects: [String: HostedSubject] = [:]
  private lazy var liveWidgets: LiveWidgets = LiveWidgets(runtime: runtime) { [unowned self] in
    definition(of: $0)
  }
  private lazy var liveScreen: LiveScreen = LiveScreen(runtime: runtime)

  /// Finds the subjects, and tells the command of them.
  package init(library: AppLibrary, setup: WorkerSetup, runtime: Runtime) async {
    self.runtime = runtime
    script = setup.script
    camera = Camera(runtime: runtime, darkroom: Darkroom(jobs: setup.jobs), audits: setup.audits)
    AppCode.register(library.addresses)
    AppBundle.use(setup.resources)
    AssetLibrary.shared = AssetLibrary(setup.resources)
    Shaper.use(userFonts: setup.resources.fonts)
    IntentExtensions.sources = library.types.compactMap { $0 as? any _INHandlerSource.Type }

    let finder = SubjectFinder(index: setup.app.index) { type in
      guard !setup.skippedTypes.contains(type) else { return false }
      runtime.begin(.inspecting(type: type), at: runtime.start)
      return true
    }
    let found = await finder.subjects(among: library.types)
    subjects = Dictionary(uniqueKeysWithValues: found.map { ($0.subject.name, $0) })
    runtime.reportNotes(subject: nil)
    runtime.send(.subjects(found.map(\.subject)))
  }

  package func serve(_ request: WorkerRequest) async {
    switch request {
    case .load: break
    case .draw(let orders):
      for (name, own) in orders.grouped(by: \.subject) { await draw(own, of: subjects[name]) }
    case .simulate(let orders, let simulation): await simulate(orders, simulation)
    case .describe(let name): await describe(name)
    case .phone(let request): await serve(request)
    }
    camera.darkroom.waitUntilIdle()
    runtime.send(.finished)
  }

  private func serve(_ request: PhoneRequest) async {
    var camera = camera
    (camera.audits, camera.isLive, runtime.rollsRealDice) = (request.inspects, true, true)
    SharedDefaults.synchronize()
    defer { SharedDefaults.synchronize() }
    switch request.action {
    case .showWidgets(let widgets, let asked, let variant):
      await liveWidgets.show(widgets, asked: asked, at: request.now, with: camera)
      liveWidgets.reportColors(for: variant)
    case .tapWidget(let id, let point): await liveWidgets.tap(id, at: point)
    case .describeWidget(let id): await liveWidgets.describe(id, at: request.now)
    case .showScreen(let order, let touch):
      await liveScreen.show(
        subjects[order.subject], for: order, after: touch, at: request.now, with: camera)
    case .leaveScreen: liveScreen.leave(at: request.now)
    }
  }

  private func draw(_ orders: [ShotOrder], of hosted: HostedSubject?) async {
    let start = runtime.start
    switch hosted?.content {
    case nil:
      runtime.report(.error, subject: orders[0].subject, "it could not be found again")
    case .widget(let definition):
      await draw(orders, of: definition, following: script)
    case .providedPreview(let definition):
      await draw(orders, of: definition, following: Script())
    case .listedPreview(let definition, let entries):
      for order in orders {
        let content = PlacedWidget.Content(
          entry: entries[min(order.variant.entry, entries.count - 1)], state: .timeline,
          loadedAt: start)
        camera.write(
          camera.drawing(content, of: definition, for: order, at: start), for: order, at: start)
      }
    case .activity, .control: break
    case .activityPreview(let presentation, let states):
      for order in orders {
        let drawing = camera.running(order, clock: start) {
          guard let views = states.dropFirst(order.variant.entry).first else {
            throw Failure("the preview lists no content state")
          }
          guard let views else { throw Failure("no Live Activity takes the preview's attributes") }
          let tile = try ActivityTile(presentation, variant: order.variant)
          return Drawing(
            scene: LiveClock.showing(start) {
              tile.scene(showing: views, host: ViewHost(inspects: camera.audits))
            }.0)
        }
        camera.write(drawing, for: order, at: start)
      }
    case .view(let make, let options) where orders[0].variant.family == nil:
      await ScreenShoot(
        camera: camera, steps: script.steps.filter(\.isForScreens), options: options, make: make
      ).run(orders)
    case .view(let make, _):
      for order in orders {
        let drawing = camera.running(order, clock: start) {
          try Drawing(
            widget: make(), definition: nil, variant: order.variant, state: nil, at: start,
            inspects: camera.audits)
        }
        camera.write(drawing, for: order, at: start)
      }
    }
  }

  /// A provider is asked once for all text sizes and appearances, as on a phone.
  private func draw(
    _ orders: [ShotOrder], of definition: WidgetDefinition, following script: Script
  ) async {
    let (home, places) = await place(orders, settings: script.settings) { _ in definition }
    if camera.audits { return await audit(places, on: home, following: script) }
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

  private func audit(
    _ places: [(PlacedWidget, [ShotOrder])], on home: HomeScreen, following script: Script
  ) async {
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

  private func simulate(_ orders: [ShotOrder], _ simulation: Simulation) async {
    let (home, places) = await place(orders, settings: script.settings, definition: definition)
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

  private func describe(_ name: String) async {
    guard let definition = definition(of: name) else { return }
    runtime.begin(.running(subject: name, what: "its settings"), at: runtime.start)
    let sheet = SettingsSheet(fields: definition.provider.configured().fields, family: nil)
    _ = try? await sheet.fill(with: script.settings)
    let (settings, remarks) = await sheet.described()
    for remark in remarks { runtime.report(.note, subject: name, remark) }
    runtime.send(.settings(settings))
  }

  private func definition(of name: String) -> WidgetDefinition? {
    if case .widget(let definition) = subjects[name]?.content { definition } else { nil }
  }

  /// Puts a widget on a new Home Screen for each subject, device and family among the orders.
  private func place(
    _ orders: [ShotOrder], settings: [Assignment], definition: (String) -> WidgetDefinition?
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
    await home.configure(settings)
    return (home, places)
  }
}
