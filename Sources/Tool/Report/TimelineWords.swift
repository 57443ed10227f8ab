import Foundation
import VitrineModel

/// A simulation in words, for the terminal and the gallery alike.
struct TimelineWords {
  let report: Report
  let clock: WallClock

  func heading(of timeline: Report.Timeline) -> String {
    let log = timeline.log
    let (reloads, entries) = (log.reloads, log.entries.count)
    let held = reloads.count { $0.heldSince != nil }
    let place = [
      log.subject, log.family.rawValue, log.device == Device.standard.name ? nil : log.device,
    ]
    return
      "\(place.compactMap { $0 }.joined(separator: ", ")): \(reloads.count.counting("reload")) "
      + "(\(reloads.count(where: \.reason.isCharged)) from the budget\(held > 0 ? ", \(held) held back" : "")), "
      + entries.counting("entry", plural: "entries")
  }

  func events(of timeline: Report.Timeline) -> String {
    // Frames are numbered in order, and an entry's is the first of those at its moment.
    let firstLook =
      timeline.pictures.map { report.pictures[$0] }.grouped(by: \.shot.id).first?.members ?? []
    var pictures = Dictionary(grouping: firstLook, by: \.shot.at)
    return lines(
      timeline.log.events.map { event in
        switch event {
        case .reload(let reload):
          return (reload.at, "reload  \(reload.words(by: clock))")
        case .tap(let tap):
          return (tap.at, "tap     \(tap.words)")
        case .entry(let entry):
          let picture =
            pictures[entry.at]?.isEmpty == false ? pictures[entry.at]?.removeFirst() : nil
          let details = [
            entry.date == entry.at ? nil : "dated \(clock.moment(entry.date, seenAt: entry.at))",
            entry.relevance.map { "relevance \(String(format: "%g", $0.score))" },
            picture.map { "“\($0.words.shortened(to: 60))”" },
          ]
          return (
            entry.at,
            "entry   \(details.compactMap { $0 }.joined(separator: "; "))".trimmingCharacters(
              in: .whitespaces)
          )
        }
      })
  }

  var rotations: String {
    lines(
      report.stack.map {
        (
          $0.at,
          "\($0.subject) is on top: \($0.reason == .first ? "nothing is relevant" : $0.reason.rawValue)"
        )
      })
  }

  private func lines(_ events: [(at: Date, words: String)]) -> String {
    var (lines, day) = ([String](), "")
    for event in events {
      if case let next = clock.day(event.at), next != day {
        day = next
        lines.append("  \(day)")
      }
      lines.append("    \(clock.time(event.at))  \(event.words)")
    }
    return lines.joined(separator: "\n")
  }
}

extension TimelineLog.Tap {
  var words: String { "'\(target)' \(intent.map { "runs \($0)" } ?? "opens \(url ?? "the app")")" }
}

extension TimelineLog.Reload {
  func words(by clock: WallClock) -> String {
    let held = heldSince.map { ", held by the budget since \(clock.moment($0, seenAt: at))" } ?? ""
    guard let policy else { return "\(reason.rawValue)\(held): no timeline" }
    let entries = entryCount.counting("entry", plural: "entries")
    return
      "\(reason.rawValue)\(held): \(entries), then \(policy.name)\(policy.date.map { " \(clock.moment($0, seenAt: at))" } ?? "")"
  }
}
