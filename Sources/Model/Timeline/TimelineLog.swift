import Foundation

/// When a provider wants to be asked again.
package enum ReloadPolicy: Sendable, Equatable, Codable {
  case atEnd, never
  case after(Date)

  package var name: String { date != nil ? "after" : self == .atEnd ? "atEnd" : "never" }
  package var date: Date? { if case .after(let date) = self { date } else { nil } }
}

package enum ReloadReason: String, Sendable, Codable, CaseIterable {
  case added, settings
  /// A button or a toggle ran its intent.
  case intent
  /// The app asked while it was in the foreground.
  case app
  case atEnd, after
  /// The widget's own code asked `WidgetCenter`.
  case reloadAllTimelines, reloadTimelines
  /// The last reload gave no timeline.
  case retry

  /// Whether it counts against the daily budget. What a person sets off does not (documented).
  package var isCharged: Bool { ![.added, .settings, .intent, .app].contains(self) }
}

/// What happened to one widget over a stretch of simulated time.
package struct TimelineLog: Sendable, Codable {
  package struct Reload: Sendable, Codable {
    package let at: Date
    package let reason: ReloadReason
    /// When it was due, if the budget held it back.
    package let heldSince: Date?
    package let entryCount: Int
    /// Nil if the provider gave no timeline.
    package let policy: ReloadPolicy?

    package init(
      at: Date, reason: ReloadReason, heldSince: Date?, entryCount: Int, policy: ReloadPolicy?
    ) {
      self.at = at
      self.reason = reason
      self.heldSince = heldSince
      self.entryCount = entryCount
      self.policy = policy
    }
  }

  /// An entry coming on screen.
  package struct Entry: Sendable, Codable {
    package let at: Date
    /// The entry's own date, which differs if it was overdue or the first to come.
    package let date: Date
    package let relevance: Relevance?

    package init(at: Date, date: Date, relevance: Relevance?) {
      self.at = at
      self.date = date
      self.relevance = relevance
    }
  }

  package struct Tap: Sendable, Codable {
    package let at: Date
    package let target: String
    /// The URL that the app is opened with, if any.
    package let url: String?
    /// The type of the intent that ran, if any.
    package let intent: String?

    package init(at: Date, target: String, url: String?, intent: String?) {
      self.at = at
      self.target = target
      self.url = url
      self.intent = intent
    }
  }

  package enum Event: Sendable, Codable {
    case reload(Reload)
    case entry(Entry)
    case tap(Tap)

    package var at: Date {
      switch self {
      case .reload(let reload): reload.at
      case .entry(let entry): entry.at
      case .tap(let tap): tap.at
      }
    }
  }

  package let subject: String
  package let family: Family
  package let device: String
  /// In order.
  package var events: [Event] = []

  package var reloads: [Reload] {
    events.compactMap { if case .reload(let reload) = $0 { reload } else { nil } }
  }
  package var lastReload: Reload? {
    events.reversed().lazy.compactMap { if case .reload(let reload) = $0 { reload } else { nil } }
      .first
  }

  package var entries: [Entry] {
    events.compactMap { if case .entry(let entry) = $0 { entry } else { nil } }
  }
  package var taps: [Tap] { events.compactMap { if case .tap(let tap) = $0 { tap } else { nil } } }

  package init(subject: String, family: Family, device: String) {
    self.subject = subject
    self.family = family
    self.device = device
  }
}

package struct Relevance: Sendable, Equatable, Codable {
  package let score: Double
  /// 0 lasts until the next entry that has a relevance.
  package let duration: TimeInterval

  package init(score: Double, duration: TimeInterval) {
    self.score = score.isFinite ? score : 0
    self.duration = duration.isFinite ? max(duration, 0) : 0
  }
}

/// A widget coming to the top of a Smart Stack.
package struct Rotation: Sendable, Equatable, Codable {
  package enum Reason: String, Sendable, Codable { case first, relevance, donation }

  package let at: Date
  package let subject: String
  package let reason: Reason

  package init(at: Date, subject: String, reason: Reason) {
    self.at = at
    self.subject = subject
    self.reason = reason
  }
}
