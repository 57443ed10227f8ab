import VitrineModel
import WidgetKit

/// One widget in one family on one device, with its settings and its current timeline.
@MainActor
final class PlacedWidget {
  /// What the widget shows.
  struct Content {
    let entry: any TimelineEntry
    let state: WidgetState
    /// The time that `Date()` gives in its views.
    let loadedAt: Date
  }

  /// More than a week of one a minute. A phone runs out of memory long before.
  static let entryLimit: Int = 20_000

  let name: String
  let family: Family
  /// Its device and system, and the look in which taps are aimed.
  let variant: Variant
  let definition: WidgetDefinition
  private(set) var provider: ErasedProvider.Configured
  private(set) var content: Content?
  var scheduler: ReloadScheduler
  var log: TimelineLog
  /// Set once its provider has missed a deadline, after which it is not asked again.
  private(set) var isStalled: Bool = false
  /// The most that each of its provider's methods has taken.
  private(set) var costs: [String: Cost] = [:]
  /// The dates in the timeline that had the most entries.
  private(set) var densestTimeline: [Date]?
  /// For the audit, which does not wait all day for a slow provider.
  var isMetered: Bool = false
  private var secondsSpent: Double = 0
  private let slot: WidgetSlot
  private let runtime: Runtime
  private var upcoming: ArraySlice<any TimelineEntry> = []
  private var loadedAt: Date

  init(
    name: String, definition: WidgetDefinition, variant: Variant, runtime: Runtime,
    addedAt start: Date
  )
    throws(Failure)
  {
    (family, slot) = try WidgetSlot.of(variant)
    self.name = name
    self.definition = definition
    self.variant = variant
    self.runtime = runtime
    loadedAt = start
    scheduler = ReloadScheduler(addedAt: start)
    log = TimelineLog(subject: name, family: family, device: variant.device.name)
    runtime.begin(.running(subject: name, what: "its intent"), at: start)
    provider = definition.provider.configured()
  }

  var nextEntryDate: Date? { upcoming.first?.date }

  /// `changes` are those of `assignments` that the person has just made.
  func configure(with assignments: [Assignment], changes: [Assignment], at date: Date) async throws
  {
    let step = WorkerStep.running(subject: name, what: "its settings")
    guard !provider.fields.isEmpty else { return }
    if let reason = runtime.skippedCalls[step] {
      guard changes.isEmpty else { throw Failure("a query for its settings \(reason)") }
      return runtime.report(
        .note, subject: name, "a query for its settings \(reason), so they stay empty")
    }
    runtime.begin(step, at: date)
    provider = definition.provider.configured()
    let sheet = SettingsSheet(fields: provider.fields, family: family)
    for remark in try await sheet.fill(with: assignments) {
      runtime.report(.note, subject: name, remark)
    }
    try sheet.requireShown(changes, inAnyOf: definition.families.map(\.model))
  }

  /// Asks for a timeline, and returns its entries. Without one, what was showing stays; if nothing
  /// was, the snapshot or the placeholder stands in.
  func reload(_ reload: ReloadScheduler.Reload) async -> [any TimelineEntry] {
    scheduler.begin(reload)
    var answer: ErasedProvider.Answer?
    switch await ask(.timeline, at: reload.at) {
    case .success(let timeline):
      answer = timeline
      if timeline.entries.count > densestTimeline?.count ?? 0 {
        densestTimeline = timeline.entries.map(\.date)
      }
      (upcoming, loadedAt) = (timeline.entries[...], reload.at)
    case .failure(let silence) where content == nil:
      content = await standIn(.snapshot, at: reload.at, after: [silence])
    case .failure(let silence):
      report([silence], so: "the widget keeps what it was showing")
    }
    scheduler.finish(policy: answer?.policy, lastEntry: answer?.entries.last?.date)
    log.events.append(
      .reload(
        .init(
          at: reload.at, reason: reload.reason, heldSince: reload.heldSince,
          entryCount: answer?.entries.count ?? 0, policy: answer?.policy)))
    return answer?.entries ?? []
  }

  /// Moves on to the latest entry that is due, or, in a new timeline with none due, to its first.
  /// Returns the entries passed, the one now showing last.
  func advance(to date: Date, isNewTimeline: Bool) -> [any TimelineEntry] {
    let due = upcoming.prefix { $0.date <= date }
    let passed = due.isEmpty && isNewTimeline ? upcoming.prefix(1) : due
    guard let entry = passed.last else { return [] }
    upcoming = upcoming.dropFirst(passed.count)
    content = Content(entry: entry, state: .timeline, loadedAt: loadedAt)
    log.events.append(
      .entry(.init(at: date, date: entry.date, relevance: entry.relevance.map(Relevance.init))))
    return Array(passed)
  }

  /// The snapshot, or the placeholder if that is asked for or there is no snapshot.
  func standIn(_ state: WidgetState, at date: Date, after silences: [Silence] = []) async -> Content
  {
    var silences = silences
    if state == .snapshot {
      switch await ask(.snapshot, at: date) {
      case .success(let answer):
        report(silences, so: "the snapshot is drawn")
        return Content(entry: answer.entries[0], state: .snapshot, loadedAt: date)
      case .failure(let silence):
        silences.append(silence)
      }
    }
    report(silences, so: "the placeholder is drawn")
    runtime.begin(.running(subject: name, what: "placeholder(in:)"), at: date)
    return Content(
      entry: definition.provider.placeholder(context(isPreview: false)), state: .placeholder,
      loadedAt: date)
  }

  /// What it would show if it were added at that time. Its own timeline is left as it is.
  func freshContent(at date: Date) async -> Content? {
    guard let entries = try? await ask(.timeline, at: date).get().entries else { return nil }
    return Content(
      entry: entries.last { $0.date <= date } ?? entries[0], state: .timeline, loadedAt: date)
  }

  /// Why a provider gave nothing.
  struct Silence: Error {
    let reason: String
    var severity: Problem.Severity = .error
  }

  private func ask(_ state: WidgetState, at date: Date) async -> Result<
    ErasedProvider.Answer, Silence
  > {
    let methods = definition.provider.methods
    let (method, question) =
      state == .timeline
      ? (methods.timeline, provider.timeline) : (methods.snapshot, provider.snapshot)
    let step = WorkerStep.running(subject: name, what: method)
    if let reason = runtime.skippedCalls[step] {
      return .failure(Silence(reason: "\(method) \(reason)", severity: .note))
    }
    Variant.current = variant
    runtime.begin(step, at: date)
    defer { runtime.reportNotes(subject: name) }
    let twice = Problem(
      .note, subject: name,
      message: "\(method) called its completion handler twice; the first answer counts")
    let noteTwice: @Sendable () -> Void = { [send = runtime.send] in send(.problem(twice)) }
    // No picture is being drawn yet when the first timeline is asked for.
    let meter = CostMeter(watchingHeap: isMetered && costs.isEmpty)
    defer { add(meter.stop(), of: method) }
    let outcome = await ProviderCall.outcome(within: runtime.timeout, answeredAgain: noteTwice) {
      question(context(isPreview: state == .snapshot), $0)
    }
    switch outcome {
    case .timedOut:
      isStalled = true
      return .failure(
        Silence(reason: "\(method) did not answer within \(Deadline.words(runtime.timeout))"))
    case .abandoned:
      return .failure(excusing("\(method) never called its completion handler"))
    case .answered(let answer) where answer.entries.isEmpty:
      return .failure(excusing("\(method) gave no entries"))
    case .answered(let answer) where answer.entries.count > Self.entryLimit:
      return .failure(
        Silence(
          reason:
            "\(method) gave \(answer.entries.count) entries, past the limit of \(Self.entryLimit)"))
    case .answered(var answer):
      let dates = answer.entries.map(\.date)
      guard dates.allSatisfy({ $0.timeIntervalSince1970.isFinite }) else {
        return .failure(Silence(reason: "\(method) gave an entry with no valid date"))
      }
      if zip(dates, dates.dropFirst()).contains(where: >) {
        runtime.report(
          .note, subject: name, "\(method) gave its entries out of order; they are shown by date")
        answer.entries = dates.indices.sorted { dates[$0] < dates[$1] }.map { answer.entries[$0] }
      }
      return .success(answer)
    }
  }

  private func add(_ cost: Cost, of method: String) {
    let most = costs[method] ?? Cost()
    costs[method] = Cost(
      seconds: max(most.seconds, cost.seconds), bytes: max(most.bytes, cost.bytes))
    secondsSpent += cost.seconds
    guard isMetered, !isStalled, secondsSpent > runtime.timeout / 5 else { return }
    isStalled = true
    runtime.report(
      .note, subject: name, "its provider is too slow to be followed through a whole day")
  }

  /// Giving up is no fault of the app's if Vitrine kept the network or its data from it.
  private func excusing(_ reason: String) -> Silence {
    if [Approximation.offline, .notRecorded].contains(where: \.isPending) {
      return Silence(reason: reason + " after a request failed", severity: .note)
    }
    if !AppGroups.foundEmpty.isEmpty {
      return Silence(reason: reason + " with its App Group empty", severity: .note)
    }
    return Silence(reason: reason)
  }

  private func report(_ silences: [Silence], so consequence: String) {
    for silence in silences {
      runtime.report(silence.severity, subject: name, "\(silence.reason), so \(consequence)")
    }
  }

  private func context(isPreview: Bool) -> TimelineProviderContext {
    TimelineProviderContext(
      family: WidgetFamily(family), isPreview: isPreview, displaySize: slot.size)
  }
}

extension Relevance {
  init(_ relevance: TimelineEntryRelevance) {
    // By way of its digits, so that 0.1 stays 0.1.
    self.init(score: Double("\(relevance.score)") ?? 0, duration: relevance.duration)
  }
}
