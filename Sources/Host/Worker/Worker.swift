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
    case .simulate(let orders, let simulation):
      await WidgetShoot(camera: camera, script: script).simulate(
        orders, simulation, definition: definition)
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
      await WidgetShoot(camera: camera, script: script).draw(orders, of: definition)
    case .providedPreview(let definition):
      await WidgetShoot(camera: camera, script: Script()).draw(orders, of: definition)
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
}
