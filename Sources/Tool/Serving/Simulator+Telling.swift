import Foundation
import VitrineModel

extension Simulator {
  private static let longestLog: Int = 200

  func hear(_ event: PhoneEvent) {
    let clock = WallClock(zone: options.timeZone)
    func log(_ words: String, at date: Date) {
      news.log = ([PageState.LogLine(at: clock.dayAndTime(date), words: words)] + news.log).prefix(
        Self.longestLog
      ).map { $0 }
    }
    func name(of id: Int) -> String {
      phone.widgets.first { $0.widget.id == id }?.widget.kind ?? ""
    }
    switch event {
    case .logged(let id, .reload(let reload)):
      log("\(name(of: id)) reloads, \(reload.words(by: clock))", at: reload.at)
    case .logged(let id, .tap(let tap)): log("\(name(of: id)): tapping \(tap.words)", at: tap.at)
    case .logged(_, .entry): break
    case .cameUp(let id):
      phone.bringToTop(widget: id)
      log("\(name(of: id)) comes to the top of its stack", at: now)
    case .asked(let ask): news.asks.append(ask)
    case .opened(let url): log("the app opens \(url.absoluteString)", at: now)
    case .keyboard(let text): news.keyboard = text
    case .form(let rows): news.rows = rows
    case .colors(let accent, let background): news.colors = (accent, background)
    }
  }

  func publishState(isBuilding: Bool) {
    let device = variant.device
    let slots = Family.allCases.compactMap { family in
      WidgetSlot(family: family, device: device, system: system).map { (family.rawValue, $0.size) }
    }
    let entries = subjects.map { subject in
      PageState.Entry(
        name: subject.name, kind: subject.kind, title: subject.displayName ?? subject.name,
        summary: subject.summary,
        families: subject.families, hasSettings: !subject.settings.isEmpty,
        isBroken: runner(of: subject)?.broken.contains(subject.name) == true)
    }
    let failures = ([complaint] + runners.map(\.failure)).compactMap { $0 }.or([])
    let problems = runners.flatMap(\.problems).or([])
    var shown = phone
    shown.now = now
    audience.publish(
      PageState(
        phone: shown, device: device, slots: Dictionary(uniqueKeysWithValues: slots),
        timeZone: options.timeZone.identifier, subjects: entries, place: place, open: open,
        keyboard: place == .app ? news.keyboard : nil,
        form: editing.map { PageState.Form(widget: $0, rows: news.rows) },
        accent: news.colors?.accent, widgetBackground: news.colors?.background, inspects: inspects,
        isBuilding: isBuilding,
        messages: failures.map { PageState.Message(severity: .error, words: $0) }
          + problems.map {
            PageState.Message(
              severity: $0.severity, words: ($0.source.map { "\($0): " } ?? "") + $0.words)
          },
        log: news.log))
    audience.forgetPictures {
      $0.hasPrefix("widget ") && !phone.widgets.map { "widget \($0.widget.id)" }.contains($0)
    }
  }
}
