import Foundation
import VitrineModel

/// What a widget did over a day, judged.
package enum TimelineRules {
  /// Apple documents 40 to 70 reloads a day, or one in 15 to 60 minutes.
  private static let briskestGap: TimeInterval = 15 * 60
  /// Apple asks for entries about this far apart.
  private static let entryGap: TimeInterval = 5 * 60
  /// A day of them.
  private static let mostEntries: Int = 300
  /// Reported by others; the simulator does not enforce it.
  private static let memoryLimit: Int = 30 << 20
  /// Apple gives no figure, only that a provider should answer within a few seconds.
  private static let slow: Double = 2
  private static let tooSlow: Double = 5

  /// `nextHeldSince` is when the reload still to come was due, if the budget is holding it back.
  /// `isOffline` tells that requests failed, after which a provider may rightly try again soon.
  package static func budget(of log: TimelineLog, nextHeldSince: Date?, isOffline: Bool)
    -> Sighting?
  {
    let holds = log.reloads.filter(\.reason.isCharged).map(\.heldSince) + [nextHeldSince]
    guard let first = log.reloads.first, let budget = holds.firstIndex(where: { $0 != nil }),
      let lasted = holds[budget]?.timeIntervalSince(first.at)
    else { return nil }
    let gap = lasted / Double(budget + 1)
    let message =
      "it reloads every \(gap.span), which spends the day's budget of \(budget) in \(lasted.span)"
    return Sighting(
      .reloadBudget, gap < briskestGap - 1 && !isOffline ? .error : .warning,
      message + (isOffline ? ", while its requests fail" : ""))
  }

  package static func density(ofEntriesAt dates: [Date]) -> Sighting? {
    let gaps = zip(dates.dropFirst(), dates).map { $0.timeIntervalSince($1) }.sorted()
    guard gaps.count >= 4, case let gap = gaps[gaps.count / 2],
      gap < entryGap - 1 || dates.count > mostEntries
    else { return nil }
    return Sighting(
      .denseTimeline, dates.count > mostEntries || gap < 59 ? .error : .warning,
      "a timeline has \(dates.count) entries, \(gap.span) apart")
  }

  /// Live text that reaches zero while its entry is showing goes on to count the other way.
  package static func countdown(in element: Element, shown: Range<Date>) -> Sighting? {
    guard let zero = element.inspection?.text?.turningPoint, zero > shown.lowerBound + 1,
      case let overrun = shown.upperBound.timeIntervalSince(zero), overrun > entryGap
    else { return nil }
    return Sighting(
      .staleTimeline, .error,
      "a countdown reaches zero, and then counts up for \(overrun.span) before the next entry",
      callSite: element.callSite)
  }

  /// `words` are still showing some time past midnight, where a reload would have given `fresh`.
  package static func yesterday(_ words: Element, fresh: String?, for overrun: TimeInterval)
    -> Sighting
  {
    Sighting(
      .staleTimeline, .error,
      "\((words.text ?? "").quoted) still shows \(overrun.span) after midnight"
        + (fresh.map { ", when a reload gives \($0.quoted)" } ?? ""),
      callSite: words.callSite)
  }

  package static func cost(of method: String, seconds: Double, bytes: Int) -> [Sighting] {
    let delay = Sighting(
      .slowProvider, seconds < tooSlow ? .warning : .error,
      "\(method) takes \(seconds.rounded(.down).span)")
    let memory = Sighting(
      .memoryLimit, .error, "\(method) uses \(bytes >> 20) MB, and iOS ends an extension at 30")
    return (seconds >= slow ? [delay] : []) + (bytes > memoryLimit ? [memory] : [])
  }
}

extension TimeInterval {
  /// As in "1 minute" or "5.9 hours".
  fileprivate var span: String {
    let (length, unit) = self < 60 ? (1.0, "second") : self < 3600 ? (60, "minute") : (3600, "hour")
    let number = (self / length).brief
    return "\(number) \(unit)\(number == "1" ? "" : "s")"
  }
}
