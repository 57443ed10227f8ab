import Foundation
import VitrineModel

extension Simulator {
  /// From the year 2001 to about 2200.
  private static let calendarRange: ClosedRange<TimeInterval> = 0...6.3e9

  func apply(_ input: Input) throws {
    switch input {
    case .look(let look):
      _ = try look.variant(on: system)
      let isNewLocale = look.locale != phone.look.locale
      phone.look = look
      // A process has one locale, here as on a phone.
      if isNewLocale { start(runners) }
    case .runClock(let isOn):
      setClock(to: now)
      phone.isClockRunning = isOn
    case .jump(let seconds):
      guard Self.calendarRange.contains(now.timeIntervalSinceReferenceDate + seconds) else {
        throw Failure("the clock runs from 2001 to 2200")
      }
      setClock(to: now + seconds.rounded())
    case .inspect(let isOn): inspects = isOn
    case .go(let destination): place = destination == .app && open == nil ? .home : destination
    case .launch(let name): try launch(name)
    case .touch(let touch): showOpenSubject(after: touch)
    case .browse(let kind): showGallery(of: try subject(named: kind))
    case .add(let kind, let family):
      guard try subject(named: kind).families.contains(family) else {
        throw Failure("'\(kind)' has no \(family)")
      }
      try phone.add(kind, in: family)
      place = family.isAccessory ? .lock : .home
    case .remove(let widget): phone.remove(widget: widget)
    case .move(let tile, let other): phone.move(tile: tile, to: other)
    case .stack(let tile, let other): try phone.stack(tile: tile, on: other)
    case .unstack(let widget): phone.unstack(widget: widget)
    case .show(let widget): phone.bringToTop(widget: widget)
    case .tap(let widget, let point): try tap(widget, at: point)
    case .edit(let widget):
      (editing, news.rows) = (widget, [])
      describeEditedWidget()
    case .set(let widget, let name, let values):
      phone.set(name, of: widget, to: values)
      showWidgets()
      describeEditedWidget()
    }
  }

  private func subject(named name: String) throws(Failure) -> Subject {
    try Spelling.choose(name, from: subjects, named: \.name, as: "subject")
  }

  private func launch(_ name: String) throws {
    let subject = try subject(named: name)
    for runner in runners { runner.forgive(subject.name) }
    (open, place) = (subject.name, .app)
    audience.forget(picture: "app")
    stillShown = nil
  }

  private func tap(_ widget: Int, at point: CGPoint) throws {
    guard point.x.magnitude < 1e5, point.y.magnitude < 1e5 else {
      throw Failure("that point is not in the widget")
    }
    for case .logged(_, .tap(let tap)) in ask(widgets, .tapWidget(widget, at: point))
    where tap.intent == nil {
      guard let app = subjects.first(where: { $0.kind == .app }) else { return }
      try launch(app.name)
      showOpenSubject(after: tap.url.flatMap(URL.init).map { .open(url: $0) })
    }
  }

  private func describeEditedWidget() {
    if let editing { ask(widgets, .describeWidget(editing)) }
  }
}
