import VitrineModel
import WidgetKit

/// Widgets living through simulated time, and what a person does with them.
@MainActor
final class HomeScreen {
  var widgets: [PlacedWidget] {
    didSet { announceWidgets() }
  }
  private(set) var now: Date
  private(set) var stack: SmartStack
  /// Hears of each change of content; the flag tells whether the person caused it.
  var didShow: (PlacedWidget, _ isByHand: Bool) -> Void = { _, _ in }
  /// Hears of all that a Smart Stack would.
  var didSignal: (PlacedWidget, SmartStack.Signal, Date) -> Void = { _, _, _ in }
  /// Called at this interval, after any changes at the same moment.
  var ticker: (interval: TimeInterval, tick: () -> Void)?
  let runtime: Runtime
  private var assignments: [Assignment] = []
  private var ticks: Int = 0

  init(widgets: [PlacedWidget], runtime: Runtime, at start: Date) {
    self.widgets = widgets
    self.runtime = runtime
    now = start
    stack = SmartStack(names: widgets.map(\.name))
    // Requests that other subjects made are not for these widgets.
    _ = AppRequest.takeAll()
  }

  /// Sets what the person chose, and returns the widgets that have such a setting. One whose
  /// settings are refused is reported and taken off.
  @discardableResult
  func configure(_ changes: [Assignment]) async -> [PlacedWidget] {
    assignments += changes
    let affected = widgets.filter {
      $0.content == nil
        || $0.provider.fields.contains { field in changes.contains { $0.name == field.setting.name }
        }
    }
    for widget in affected {
      do {
        try await widget.configure(with: assignments, changes: changes, at: now)
      } catch {
        runtime.report(.error, subject: widget.name, "\(error)")
        widgets.removeAll { $0.name == widget.name }
      }
    }
    announceWidgets()
    return affected
  }

  /// Adds the widgets, takes the steps, and lets time run on to just before `end`.
  func run(_ steps: [Step], until end: Date) async {
    await advance(through: now)
    for step in steps {
      switch step {
      case .wait(let seconds):
        await advance(through: now + seconds)
        continue
      case .tap(let target):
        await tap(target)
      case .set(let assignment):
        for widget in await configure([assignment]) { widget.scheduler.request(.settings, at: now) }
      case .reload(let kind):
        requestReload(of: kind, reason: .app)
      case .donate(let kind):
        stack.add(.donation, from: kind, at: now)
      case .press, .swipe, .type, .clear, .submit, .scroll, .reveal, .back, .open, .textSize:
        Approximation.ignored.note("in widgets, a step that is meant for screens")
        runtime.reportNotes(subject: nil)
      }
      await advance(through: now)
    }
    if end > now { await advance(through: end - 0.001) }
  }

  /// Acts on what app code has asked for. Reloads that an intent asks for are free.
  func serveRequests(reason: ReloadReason? = nil) {
    for case .ask(let ask) in AppRequest.takeAll() { serve(ask, reason: reason) }
  }

  func serve(_ ask: AppAsk, reason: ReloadReason?) {
    switch ask {
    case .reload(let kind):
      requestReload(
        of: kind, reason: reason ?? (kind == nil ? .reloadAllTimelines : .reloadTimelines))
    case .donation(let type, let values):
      for widget in widgets where widget.isSet(to: type, values: values) {
        signal(.donation, from: widget)
      }
    }
  }

  private func signal(_ signal: SmartStack.Signal, from widget: PlacedWidget) {
    stack.add(signal, from: widget.name, at: now)
    didSignal(widget, signal, now)
  }

  private func announceWidgets() {
    WidgetCenter.shared.setPlacedWidgets(
      widgets.map {
        WidgetInfo(
          kind: $0.definition.kind, family: WidgetFamily($0.family), intent: $0.provider.intent)
      })
  }

  func requestReload(of kind: String?, reason: ReloadReason) {
    for widget in widgets where kind == nil || widget.definition.kind == kind {
      widget.scheduler.request(reason, at: now)
    }
  }

  private var nextTick: Date? { ticker.map { runtime.start + Double(ticks + 1) * $0.interval } }

  func advance(through end: Date) async {
    while true {
      let reloads = widgets.map { $0.isStalled ? nil : $0.scheduler.next }
      let dates = reloads.map { $0?.at } + widgets.map(\.nextEntryDate) + [nextTick]
      guard let next = dates.compactMap({ $0 }).min(), next <= end else { break }
      now = max(now, next)
      for widget in widgets { await update(widget) }
      if let nextTick, nextTick <= now {
        ticks += 1
        ticker?.tick()
      }
    }
    now = end
  }

  private func update(_ widget: PlacedWidget) async {
    let hadContent = widget.content != nil
    var reason: ReloadReason?
    var isNewTimeline = false
    if !widget.isStalled, let due = widget.scheduler.next, due.at <= now {
      let entries = await widget.reload(due)
      (reason, isNewTimeline) = (due.reason, !entries.isEmpty)
      signal(.scores(entries.compactMap(\.relevance).map { Relevance($0).score }), from: widget)
      serveRequests()
    }
    let passed = widget.advance(to: now, isNewTimeline: isNewTimeline)
    // A relevance runs from its entry's own date, and carries on over entries that have none.
    if let entry = passed.last(where: { $0.relevance != nil }), let relevance = entry.relevance {
      signal(.relevance(Relevance(relevance), since: entry.date), from: widget)
    }
    if !passed.isEmpty || !hadContent && widget.content != nil {
      didShow(widget, reason?.isCharged == false)
    }
  }
}

extension PlacedWidget {
  /// Whether its intent is of that type, and agrees with every value given.
  fileprivate func isSet(to type: String, values: [String: [String]]) -> Bool {
    guard let intent = provider.intent, "\(Swift.type(of: intent))" == type else { return false }
    return provider.fields.allSatisfy { field in
      values[field.setting.name].map { $0 == field.read().map(\.id) } ?? true
    }
  }
}
