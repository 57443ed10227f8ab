import Foundation
import VitrineAudit
import VitrineModel

/// Everything that a run made and met.
struct Report {
  struct Picture {
    let subject: Subject
    let variant: Variant
    let world: World
    /// From the output folder.
    let image: String
    let shot: Shot
    /// The lines behind the elements' call sites.
    let lines: [CallSite: SourceLine]

    var truncatedTexts: [Element] { shot.elements.filter(\.isTruncated) }

    /// All of its text, on one line.
    var words: String {
      shot.elements.filter { $0.role == .text }.compactMap(\.text).flatMap {
        $0.split(whereSeparator: \.isNewline)
      }.joined(separator: ", ")
    }

    func isOf(_ log: TimelineLog) -> Bool {
      subject.name == log.subject && variant.family == log.family
        && variant.device.name == log.device
    }

    func source(of element: Element) -> SourceLine? { element.callSite.flatMap { lines[$0] } }
  }

  struct Timeline {
    let log: TimelineLog
    let system: SystemVersion
    let world: World
    /// Indices into `pictures`.
    let pictures: [Int]
  }

  var pictures: [Picture] = []
  var timelines: [Timeline] = []
  var stack: [Rotation] = []
  /// The subjects that were to be drawn, in order.
  var planned: [String] = []
  /// The faults of whole subjects, which only an audit looks for.
  var observations: [Observation] = []
  var audit: AuditResult?
  var snapshots: [Verdict] = []
  /// The names of all that the app has, drawn or not.
  var subjects: Set<String> = []
  /// The stretch of time that was simulated, and its zone.
  var span: (dates: Range<Date>, zone: TimeZone)?
  private(set) var problems: [Problem] = []
  private var known: Set<Problem> = []

  /// Adds those that are new.
  mutating func add(_ more: [Problem]) {
    problems += more.filter { known.insert($0).inserted }
  }
}
