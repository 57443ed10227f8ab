import Foundation
import VitrineModel

/// The phone behind the page: it takes inputs, keeps time, and has the workers draw what is in sight.
/// All of it runs on one thread.
final class Simulator {
  var phone: Phone
  var place: Place = .home
  /// The app or preview that was last opened.
  var open: String?
  var editing: Int?
  var inspects: Bool = false
  /// The last input's refusal.
  var complaint: String?

  let widgets: Runner?
  let app: Runner?
  let folder: PhoneFolder
  let audience: Audience
  let options: Options
  var news: News = News()
  /// What the open preview of a widget was last drawn from.
  var stillShown: (variant: Variant, session: AppSession?)?
  private var clockWasSet: ContinuousClock.Instant = .now
  private var saved: Phone?
  private var lastSecond: Date?

  /// What the workers have said, as the page shows it.
  struct News {
    var keyboard: String?
    var rows: [SettingRow] = []
    var colors: (accent: String, background: String)?
    var log: [PageState.LogLine] = []
    /// What the app has asked, until the widgets have heard of it.
    var asks: [AppAsk] = []
  }

  init(options: Options, audience: Audience, terminal: Terminal) throws {
    (self.options, self.audience) = (options, audience)
    let folder = try PhoneFolder(at: options.dataFolder)
    let targets = try options.phoneTargets()
    func runner(_ target: String??, _ name: String) throws -> Runner? {
      try target.map {
        Runner(target: $0, home: try folder.home(named: name), options: options, terminal: terminal)
      }
    }
    (self.folder, widgets, app) = (
      folder, try runner(targets.widgets, "Widgets"), try runner(targets.app, "App")
    )
    let start = try options.worlds()[0].now
    phone = try folder.savedPhone() ?? Phone(now: start)
    if options.typed.contains("--at") { phone.now = start }
    phone.look.override(with: options)
    _ = try phone.look.variant(on: system)
  }

  var system: SystemVersion { options.systems.first ?? .iOS26 }
  var runners: [Runner] { [app, widgets].compactMap { $0 } }
  var variant: Variant { (try? phone.look.variant(on: system)) ?? Variant() }

  /// In whole seconds, so that live text is drawn once for each.
  var now: Date {
    phone.now + (phone.isClockRunning ? ((.now - clockWasSet) / .seconds(1)).rounded(.down) : 0)
  }

  func setClock(to date: Date) { (phone.now, clockWasSet) = (date, .now) }

  /// Builds and starts the runners, the one in sight first.
  func start(_ stale: [Runner]) {
    publishState(isBuilding: true)
    let world = World(
      now: now, locale: (try? Option.locale(phone.look.locale)) ?? "en_US",
      timeZone: options.timeZone.identifier)
    for runner in place == .app ? stale : stale.reversed() {
      runner.start(on: system, in: world)
      refresh(isBuilding: runner !== (place == .app ? stale.last : stale.first))
    }
    // With nothing for a Home Screen to show, the page is a canvas.
    if open == nil, !subjects.contains(where: { $0.kind == .widget }), let first = subjects.first {
      receive(.launch(subject: first.name))
    }
  }

  /// Call several times a second.
  func tick() {
    let stale = runners.filter { $0.hasChanged() }
    if stale.isEmpty { refresh(isTick: true) } else { start(stale) }
  }

  func receive(_ input: Input) {
    complaint = nil
    do { try apply(input) } catch { complaint = "\(error)" }
    refresh()
  }

  private func refresh(isBuilding: Bool = false, isTick: Bool = false) {
    showOpenSubject()
    let now = now
    // Widgets change by the second at most, and need not hold up the app's answer to a touch.
    if !isTick && place != .app || !news.asks.isEmpty || now != lastSecond {
      lastSecond = now
      showWidgets()
    }
    publishState(isBuilding: isBuilding)
    var current = phone
    current.now = now
    guard current != saved, options.dataFolder != nil else { return }
    do { try folder.save(current) } catch { complaint = "\(error)" }
    saved = current
  }
}

extension Phone.Look {
  fileprivate mutating func override(with options: Options) {
    device = options.devices.first?.name ?? device
    textSize = options.textSizes.first ?? textSize
    appearance = options.appearances.first ?? appearance
    locale = options.locales.first ?? locale
    vision = options.visions.first.map { $0?.name ?? "normal" } ?? vision
    usesBoldText = usesBoldText || options.usesBoldText
  }
}
