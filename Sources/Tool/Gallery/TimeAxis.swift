import Foundation
import VitrineModel

/// The gallery's pictures of simulated time.
struct TimeAxis {
  let clock: WallClock
  private let report: Report
  private let dates: Range<Date>

  /// Nil if nothing was simulated.
  init?(report: Report) {
    guard let span = report.span else { return nil }
    self.report = report
    dates = span.dates
    clock = WallClock(zone: span.zone)
  }

  /// A line for each reload and a dot for each picture, over the hours; then the same in words.
  func overview(of pictures: [Report.Picture]) -> Markup {
    let first = pictures[0]
    guard
      let timeline = report.timelines.first(where: {
        first.isOf($0.log) && $0.world == first.world && $0.system == first.variant.system
      })
    else { return "" }
    let words = TimelineWords(report: report, clock: clock)
    let reloads = timeline.log.reloads.map { reload -> Markup in
      """
      <i class="reload\(reload.heldSince == nil ? "" : " held")" style="--at: \(share(of: reload.at))"
      title="\(clock.dayAndTime(reload.at)): \(reload.reason.rawValue)"></i>
      """
    }
    // The strip itself is the way through for a keyboard, so the dots stay out of its order.
    let frames = pictures.grouped(by: \.shot.at).map { at, _ -> Markup in
      """
      <button class="frame" style="--at: \(share(of: at))" value="\(Int(at.timeIntervalSince1970))" tabindex="-1"
      title="\(clock.dayAndTime(at))"></button>
      """
    }
    return """
      \(markup: axis(with: reloads + frames))
      <details><summary>\(words.heading(of: timeline))</summary><pre tabindex="0">\(words.events(of: timeline))</pre></details>
      """
  }

  var stackSection: Markup? {
    guard !report.stack.isEmpty else { return nil }
    let names = report.stack.map(\.subject)
    let turns = zip(report.stack, report.stack.dropFirst().map(\.at) + [dates.upperBound]).map {
      turn, end -> Markup in
      let span = share(of: dates.lowerBound + end.timeIntervalSince(turn.at))
      let hue = 210 + 130 * (names.firstIndex(of: turn.subject) ?? 0)
      return
        "<b class=\"turn\" style=\"--at: \(share(of: turn.at)); --span: \(span); --hue: \(hue)\">\(turn.subject)</b>"
    }
    return """
      <h2>Smart Stack <small>the widget on top</small></h2>
      \(markup: axis(with: turns))
      <details><summary>\(report.stack.count.counting("turn"))</summary><pre tabindex="0">\(TimelineWords(report: report, clock: clock).rotations)</pre></details>
      """
  }

  private func axis(with marks: [Markup]) -> Markup {
    // A label near the end would run off the page.
    let last = dates.lowerBound + 0.93 * dates.upperBound.timeIntervalSince(dates.lowerBound)
    let hours = clock.landmarks(in: dates).filter { $0 < last }.map { date -> Markup in
      let label = clock.dayAndTime(date).split(separator: " ").map(String.init)
      return
        "<span class=\"hour\" style=\"--at: \(share(of: date))\">\(label[1] == "00:00" ? label[0] : label[1])</span>"
    }
    return "<div class=\"axis\" aria-hidden=\"true\">\(each: hours + marks)</div>"
  }

  private func share(of date: Date) -> String {
    String(
      format: "%.3f%%",
      100 * date.timeIntervalSince(dates.lowerBound)
        / dates.upperBound.timeIntervalSince(dates.lowerBound))
  }
}
