import VitrineAudit
import VitrineModel
import WidgetKit

/// Follows one placed widget through a day. It draws each state and entry that looks new in all the
/// variants ordered, and judges the timelines.
@MainActor
final class WidgetAudit {
  let widget: PlacedWidget
  private let orders: [ShotOrder]
  private let camera: Camera
  private let midnight: Date
  private var seen: Set<String> = []
  private var drawnEntries: Int = 0
  private var skippedEntries: Int = 0
  /// What is showing, as it is laid out at the default size.
  private var showing: (since: Date, elements: [Element])?
  /// When the entry that outstayed midnight came, and how long it stayed on.
  private var overnight: (since: Date, overrun: TimeInterval)?

  private static let mostEntries: Int = 12
  /// The system may take about this long to get round to a reload.
  private static let midnightGrace: TimeInterval = 3600

  init(widget: PlacedWidget, orders: [ShotOrder], camera: Camera) {
    (self.widget, self.orders, self.camera) = (widget, orders, camera)
    midnight = Self.midnight(after: camera.runtime.start)
    widget.isMetered = true
  }

  private var runtime: Runtime { camera.runtime }

  /// How far time has to run to tell whether a widget notices the new day.
  static func endOfNight(after start: Date) -> Date { midnight(after: start) + 2 * midnightGrace }

  private static func midnight(after date: Date) -> Date {
    Calendar.current.dateInterval(of: .day, for: date)?.end ?? date
  }

  func contentChanged(at date: Date) {
    guard let content = widget.content, let elements = consider(content, as: .timeline, at: date)
    else { return }
    endShowing(at: date)
    // A snapshot that stands in for a timeline was never meant to last.
    showing = content.state == .timeline ? (date, elements) : nil
  }

  func considerStandIns(at date: Date) async {
    for state in [WidgetState.snapshot, .placeholder]
    where orders.contains(where: { $0.variant.state == state }) {
      _ = consider(await widget.standIn(state, at: date), as: state, at: date)
    }
  }

  func finish(at end: Date) async {
    endShowing(at: end)
    await checkOvernight()
    let isOffline = runtime.offlineSubjects.contains(widget.name)
    report(
      TimelineRules.budget(
        of: widget.log, nextHeldSince: widget.scheduler.next?.heldSince, isOffline: isOffline))
    report(widget.densestTimeline.flatMap(TimelineRules.density))
    for (method, cost) in widget.costs.sorted(by: { $0.key < $1.key }) {
      TimelineRules.cost(of: method, seconds: cost.seconds, bytes: cost.bytes).forEach(report)
    }
    let (definition, environment) = (widget.definition, EnvironmentValues(variant: widget.variant))
    if let name = definition.displayName {
      report(
        GalleryWords.nameSighting(
          name.string(in: environment), on: widget.variant.device, at: name.callSite))
    }
    if let summary = definition.summary {
      report(
        GalleryWords.descriptionSighting(summary.string(in: environment), at: summary.callSite))
    }
    if skippedEntries > 0 {
      runtime.report(
        .note, subject: widget.name,
        "\(widget.family.rawValue): \(Self.mostEntries) entries were audited, and \(skippedEntries) more that look different were not"
      )
    }
  }

  /// Draws the content if it has something that none before it had. Returns its elements.
  private func consider(_ content: PlacedWidget.Content, as state: WidgetState, at date: Date)
    -> [Element]?
  {
    guard let scene = scene(of: content, at: date) else { return nil }
    let own = orders.filter { $0.variant.state == state }
    let traits = scene.traits
    guard !own.isEmpty, seen.isEmpty || !traits.isSubset(of: seen) else { return scene.elements }
    if state == .timeline {
      guard drawnEntries < Self.mostEntries else {
        skippedEntries += 1
        return scene.elements
      }
      drawnEntries += 1
    }
    seen.formUnion(traits)
    for order in own {
      let drawing = camera.drawing(content, of: widget.definition, for: order, at: date)
      camera.write(
        drawing, for: order, frame: state == .timeline && drawnEntries > 1 ? drawnEntries - 1 : nil,
        at: date)
    }
    return scene.elements
  }

  private func scene(of content: PlacedWidget.Content, at date: Date) -> VitrineModel.Scene? {
    var variant = widget.variant
    (variant.textSize, variant.appearance) = (.large, .light)
    let order = ShotOrder(id: orders[0].id, subject: widget.name, variant: variant, path: "")
    return camera.drawing(content, of: widget.definition, for: order, at: date)?.scene
  }

  private func endShowing(at end: Date) {
    guard let showing, showing.since < end, !widget.isStalled,
      widget.log.lastReload?.heldSince == nil,
      widget.scheduler.next?.heldSince == nil
    else { return }
    for element in showing.elements {
      report(TimelineRules.countdown(in: element, shown: showing.since..<end))
    }
    if showing.since < midnight, end > midnight + Self.midnightGrace {
      overnight = (showing.since, end.timeIntervalSince(midnight))
    }
  }

  /// Asks for the same hour on two days, with the same random numbers, so that only the day differs.
  private func checkOvernight() async {
    guard let overnight else { return }
    var days: [[Element]] = []
    runtime.holdsDice = true
    defer { runtime.holdsDice = false }
    for date in [overnight.since, overnight.since + 86_400] {
      guard let content = await widget.freshContent(at: date),
        let scene = scene(of: content, at: date)
      else { return }
      days.append(
        scene.elements.filter { $0.role == .text && $0.inspection?.text?.turningPoint == nil })
    }
    let (today, tomorrow) = (Set(days[0].map(\.text)), Set(days[1].map(\.text)))
    guard let stale = days[0].first(where: { !tomorrow.contains($0.text) }) else { return }
    let fresh = days[1].first { $0.callSite == stale.callSite && !today.contains($0.text) }
    report(TimelineRules.yesterday(stale, fresh: fresh?.text, for: overnight.overrun))
  }

  private func report(_ sighting: Sighting?) {
    guard var sighting else { return }
    sighting.callSite = sighting.callSite ?? widget.definition.callSite
    runtime.send(.sighted(subject: widget.name, sighting))
  }
}
