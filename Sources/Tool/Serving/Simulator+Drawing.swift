import Foundation
import VitrineModel

extension Simulator {
  /// The app's come first, since a file that is in both targets has its previews in both.
  var subjects: [Subject] {
    runners.flatMap { runner in
      runner.subjects.filter { $0.isDrawn && self.runner(of: $0) === runner }
    }
  }

  func runner(of subject: Subject) -> Runner? {
    subject.isScreen && app?.subjects.contains { $0.name == subject.name } == true
      ? app : widgets ?? app
  }

  func showWidgets() {
    guard let widgets else { return }
    let asks = news.asks
    news.asks = []
    // A crash takes every widget's timeline with it, so the others are asked for again.
    var casualties = -1
    while widgets.broken.count != casualties {
      casualties = widgets.broken.count
      let placed = phone.widgets.filter { !widgets.broken.contains($0.widget.kind) }
      let requests = placed.enumerated().map { number, entry in
        PhoneWidget(
          id: entry.widget.id, tile: entry.tile.id,
          order: order(number, for: entry.widget.kind, in: entry.tile.family),
          settings: entry.widget.settings.sorted { $0.key < $1.key }.map {
            Assignment(name: $0, chosen: $1)
          })
      }
      ask(
        widgets,
        .showWidgets(requests, asked: asks, in: order(0, for: "", in: .systemSmall).variant),
        orders: requests.map(\.order), keys: placed.map { "widget \($0.widget.id)" })
    }
  }

  func showGallery(of subject: Subject) {
    let families = subject.families.filter {
      WidgetSlot(family: $0, device: variant.device, system: system) != nil
    }
    let orders = families.enumerated().map {
      order($0, for: subject.name, in: $1, state: .snapshot)
    }
    send(
      .draw(orders), to: widgets, orders: orders,
      keys: families.map { "gallery \(subject.name) \($0.rawValue)" })
  }

  func showOpenSubject(after touch: Touch? = nil) {
    guard let subject = subjects.first(where: { $0.name == open }),
      let runner = runner(of: subject),
      !runner.broken.contains(subject.name)
    else { return }
    let order = order(0, for: subject.name, in: subject.families.first)
    if !subject.isScreen {
      // A widget's preview is a still picture.
      guard place == .app,
        stillShown?.variant != order.variant || stillShown?.session !== runner.session
      else { return }
      stillShown = (order.variant, runner.session)
      send(.draw([order]), to: runner, orders: [order], keys: ["app"])
    } else {
      ask(
        runner, place == .app ? .showScreen(order, after: touch) : .leaveScreen, orders: [order],
        keys: ["app"])
    }
  }

  @discardableResult
  func ask(
    _ runner: Runner?, _ action: PhoneRequest.Action, orders: [ShotOrder] = [], keys: [String] = []
  ) -> [PhoneEvent] {
    send(
      .phone(PhoneRequest(action, now: now, inspects: inspects)), to: runner, orders: orders,
      keys: keys)
  }

  @discardableResult
  private func send(
    _ request: WorkerRequest, to runner: Runner?, orders: [ShotOrder], keys: [String]
  ) -> [PhoneEvent] {
    guard let runner else { return [] }
    let results = runner.ask(request, for: orders)
    for shot in results.shots {
      guard let png = FileManager.default.contents(atPath: orders[shot.id].path) else { continue }
      let lines = inspects ? runner.lines(of: shot.elements.compactMap(\.callSite)) : [:]
      audience.publish(PagePicture(key: keys[shot.id], shot: shot, png: png, lines: lines))
    }
    for event in results.phoneEvents { hear(event) }
    return results.phoneEvents
  }

  private func order(
    _ number: Int, for subject: String, in family: Family?, state: WidgetState = .timeline
  ) -> ShotOrder {
    var variant = variant
    (variant.family, variant.state, variant.increasesContrast) = (
      family, state, options.increasesContrast
    )
    // Apps are dark while the Home Screen is tinted.
    if family == nil, variant.appearance == .tinted { variant.appearance = .dark }
    return ShotOrder(
      id: number, subject: subject, variant: variant, path: folder.picturePath(number))
  }
}
