import VitrineEngine
import VitrineModel
import WidgetKit

/// The widgets on the phone in the browser. The command says which there are; their timelines live here.
@MainActor
final class LiveWidgets {
  private final class Member {
    let widget: PlacedWidget
    var placement: PhoneWidget
    var needsPicture: Bool = true
    var isTicking: Bool = false
    var wasInspected: Bool = false
    var signals: [(at: Date, signal: SmartStack.Signal)] = []

    init(_ widget: PlacedWidget, _ placement: PhoneWidget) {
      (self.widget, self.placement) = (widget, placement)
    }
  }

  private let runtime: Runtime
  private let definition: @MainActor (String) -> WidgetDefinition?
  private var home: HomeScreen?
  private var members: [Member] = []
  /// The widget with the best claim in each stack. It comes up once, and the person may swipe it away.
  private var favourites: [Int: Int] = [:]
  /// After a longer jump the widgets start over, and are not taken through every reload on the way.
  private static let longestJump: TimeInterval = 8 * 86_400

  init(runtime: Runtime, definition: @escaping @MainActor (String) -> WidgetDefinition?) {
    (self.runtime, self.definition) = (runtime, definition)
  }

  func show(_ placements: [PhoneWidget], asked: [AppAsk], at now: Date, with camera: Camera) async {
    let home = homeScreen(at: now)
    // Time passes for the widgets that were there, before anything about them changes.
    await home.advance(through: now)
    await arrange(placements, on: home, refreshing: !asked.isEmpty)
    for ask in asked { home.serve(ask, reason: .app) }
    await home.advance(through: now)
    for member in members {
      reportEvents(of: member)
      guard member.needsPicture || member.isTicking || camera.audits != member.wasInspected,
        let content = member.widget.content
      else { continue }
      let drawing = camera.drawing(
        content, of: member.widget.definition, for: member.placement.order, at: now)
      camera.write(drawing, for: member.placement.order, at: now)
      (member.needsPicture, member.isTicking, member.wasInspected) = (
        false, drawing?.isLive == true, camera.audits
      )
    }
    reportTurns(at: now)
  }

  func tap(_ id: Int, at point: CGPoint) async {
    guard let home, let member = members.first(where: { $0.placement.id == id }),
      let drawing = home.drawing(of: member.widget, in: member.placement.order.variant)
    else { return }
    await home.tap(
      point, named: String(format: "%.0f,%.0f", Double(point.x), Double(point.y)), in: drawing,
      of: member.widget)
    reportEvents(of: member)
  }

  func describe(_ id: Int, at now: Date) async {
    guard let widget = members.first(where: { $0.placement.id == id })?.widget else { return }
    runtime.begin(.running(subject: widget.name, what: "its settings"), at: now)
    let (rows, remarks) = await SettingsSheet(fields: widget.provider.fields, family: widget.family)
      .rows(in: widget.family)
    for remark in remarks { runtime.report(.note, subject: widget.name, remark) }
    runtime.send(.phone(.form(rows)))
  }

  func reportColors(for variant: Variant) {
    let traits = variant.colorTraits
    runtime.send(
      .phone(
        .colors(
          accent: AdaptiveColor.accent.resolved(for: traits).hex,
          background: AssetLibrary.shared.widgetBackground(for: traits).hex)))
  }

  private func homeScreen(at now: Date) -> HomeScreen {
    if let home, (0...Self.longestJump).contains(now.timeIntervalSince(home.now)) { return home }
    let fresh = HomeScreen(widgets: [], runtime: runtime, at: now)
    fresh.didShow = { [unowned self] widget, _ in member(for: widget)?.needsPicture = true }
    fresh.didSignal = { [unowned self] widget, signal, date in
      member(for: widget)?.signals.append((date, signal))
    }
    (home, members, favourites) = (fresh, [], [:])
    return fresh
  }

  private func member(for widget: PlacedWidget) -> Member? {
    members.first { $0.widget === widget }
  }

  /// `refreshing` looks chosen entities up again, since the app may have changed or deleted them.
  private func arrange(_ placements: [PhoneWidget], on home: HomeScreen, refreshing: Bool) async {
    var arranged: [Member] = []
    for placement in placements {
      let known = members.first {
        $0.placement.id == placement.id
          && $0.widget.variant.device == placement.order.variant.device
      }
      guard let member = known ?? place(placement, at: home.now) else { continue }
      let isEdited = member.placement.settings != placement.settings
      if known == nil || isEdited || refreshing {
        do {
          try await member.widget.configure(with: placement.settings, changes: [], at: home.now)
        } catch {
          runtime.report(.error, subject: member.widget.name, "\(error)")
        }
      }
      if isEdited { member.widget.scheduler.request(.settings, at: home.now) }
      if member.placement.order.variant != placement.order.variant { member.needsPicture = true }
      member.placement = placement
      arranged.append(member)
    }
    members = arranged
    home.widgets = members.map(\.widget)
  }

  private func place(_ placement: PhoneWidget, at now: Date) -> Member? {
    let order = placement.order
    return definition(order.subject).flatMap {
      try? PlacedWidget(
        name: order.subject, definition: $0, variant: order.variant, runtime: runtime, addedAt: now)
    }
    .map { Member($0, placement) }
  }

  private func reportEvents(of member: Member) {
    for event in member.widget.log.events {
      runtime.send(.phone(.logged(widget: member.placement.id, event)))
    }
    member.widget.log.events = []
  }

  private func reportTurns(at now: Date) {
    for (tile, stacked) in members.grouped(by: \.placement.tile) where stacked.count > 1 {
      var stack = SmartStack(names: stacked.map { "\($0.placement.id)" })
      let signals = stacked.flatMap { member in
        member.signals.map { (name: "\(member.placement.id)", event: $0) }
      }
      .sorted { $0.event.at < $1.event.at }
      for (name, event) in signals { stack.add(event.signal, from: name, at: event.at) }
      let claim = stack.rotations(from: now, to: now + 1).first { $0.reason != .first }
      let favourite = claim.flatMap { Int($0.subject) }
      if let favourite, favourite != favourites[tile] {
        runtime.send(.phone(.cameUp(widget: favourite)))
      }
      favourites[tile] = favourite
    }
  }
}
