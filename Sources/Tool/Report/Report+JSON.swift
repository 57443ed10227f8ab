import Foundation
import VitrineAudit
import VitrineModel

// The format is described in docs/command-line.md. Absent values are written as null.

extension Report: Encodable {
  static let generator: String = "vitrine"

  func json() throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    encoder.dateEncodingStrategy = .iso8601
    return try encoder.encode(self) + [0x0A]
  }

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    try fields.encode(1, forKey: "version")
    try fields.encode("\(Self.generator) \(Tool.version)", forKey: "generator")
    try fields.encode(pictures, forKey: "shots")
    try fields.encode(list: audit?.findings ?? [], forKey: "findings") { try $0.encode(to: &$1) }
    try fields.encode(list: audit?.accepted ?? [], forKey: "accepted") { accepted, fields in
      try accepted.finding.encode(to: &fields)
      try fields.encode(accepted.excuse, forKey: "by")
    }
    try fields.encode(list: audit?.standings ?? [], forKey: "verdicts") { standing, fields in
      try fields.encode(standing.subject, forKey: "subject")
      try fields.encode(standing.largerText, forKey: "largerText")
    }
    try fields.encode(
      timelines.map { TimelineRecord(timeline: $0, pictures: pictures) }, forKey: "timelines")
    try fields.encode(stack, forKey: "stack")
    try fields.encode(snapshots, forKey: "snapshots")
    try fields.encode(list: problems, forKey: "problems") { problem, fields in
      try fields.encode(problem.severity, forKey: "severity")
      try fields.encode(problem.subject, forKey: "subject")
      try fields.encode(problem.message, forKey: "message")
      try fields.encode(problem.source?.description, forKey: "source")
    }
  }
}

extension Report.Picture: Encodable {
  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    try fields.encode(subject.name, forKey: "subject")
    try fields.encode(variant.family, forKey: "family")
    try fields.encode(variant.textSize, forKey: "textSize")
    try fields.encode(variant.appearance, forKey: "appearance")
    try fields.encode(variant.usesBoldText, forKey: "boldText")
    try fields.encode(variant.increasesContrast, forKey: "increaseContrast")
    try fields.encode(variant.device.name, forKey: "device")
    try fields.encode(variant.system, forKey: "ios")
    try fields.encode(world.locale, forKey: "locale")
    try fields.encode(variant.vision?.name, forKey: "vision")
    try fields.encode(shot.screenful, forKey: "screenful")
    try fields.encode(shot.at, forKey: "at")
    try fields.encode(subject.entryCount > 1 ? variant.entry + 1 : nil, forKey: "previewEntry")
    try fields.encode(shot.state, forKey: "state")
    try fields.encode(image, forKey: "image")
    try fields.encode(shot.size.width.hundredths, forKey: "width")
    try fields.encode(shot.size.height.hundredths, forKey: "height")
    try fields.encode(variant.device.scale.hundredths, forKey: "scale")
    try fields.encode(list: shot.elements, forKey: "elements") { element, fields in
      let frame = element.frame
      try fields.encode(element.role, forKey: "role")
      try fields.encode(element.text, forKey: "text")
      try fields.encode(element.label, forKey: "label")
      try fields.encode(element.value, forKey: "value")
      try fields.encode(element.identifier, forKey: "identifier")
      try fields.encode(element.isHiddenFromVoiceOver, forKey: "accessibilityHidden")
      try fields.encode(
        [frame.minX, frame.minY, frame.width, frame.height].map { $0.hundredths }, forKey: "frame")
      try fields.encode(element.fontSize.map { CGFloat($0).hundredths }, forKey: "fontSize")
      try fields.encode(element.lines, forKey: "lines")
      try fields.encode(element.isTruncated, forKey: "truncated")
      try fields.encode(element.link, forKey: "link")
      try fields.encode(source(of: element)?.description, forKey: "source")
    }
  }
}

extension Finding {
  fileprivate func encode(to fields: inout KeyedEncodingContainer<Field>) throws {
    try fields.encode(rule, forKey: "rule")
    try fields.encode(severity, forKey: "severity")
    try fields.encode(subject, forKey: "subject")
    try fields.encode(message, forKey: "message")
    try fields.encode(rule.fix, forKey: "fix")
    try fields.encode(source?.description, forKey: "source")
    try fields.encode(textSize, forKey: "textSize")
    try fields.encode(places.map(\.picture).sorted(), forKey: "shots")
  }
}

private struct TimelineRecord: Encodable {
  let timeline: Report.Timeline
  let pictures: [Report.Picture]

  func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: Field.self)
    let log = timeline.log
    try fields.encode(log.subject, forKey: "subject")
    try fields.encode(log.family, forKey: "family")
    try fields.encode(log.device, forKey: "device")
    try fields.encode(timeline.system, forKey: "ios")
    try fields.encode(timeline.world.locale, forKey: "locale")
    try fields.encode(list: log.reloads, forKey: "reloads") { reload, fields in
      try fields.encode(reload.at, forKey: "at")
      try fields.encode(reload.reason, forKey: "reason")
      try fields.encode(reload.reason.isCharged, forKey: "charged")
      try fields.encode(reload.heldSince, forKey: "heldSince")
      try fields.encode(reload.entryCount, forKey: "entries")
      try fields.encode(reload.policy?.name, forKey: "policy")
      try fields.encode(reload.policy?.date, forKey: "after")
    }
    let shots = Dictionary(grouping: timeline.pictures) { pictures[$0].shot.at }
    try fields.encode(list: log.entries, forKey: "entries") { entry, fields in
      try fields.encode(entry.at, forKey: "at")
      try fields.encode(entry.date, forKey: "date")
      try fields.encode(entry.relevance, forKey: "relevance")
      try fields.encode(shots[entry.at] ?? [], forKey: "shots")
    }
    try fields.encode(list: log.taps, forKey: "taps") { tap, fields in
      try fields.encode(tap.at, forKey: "at")
      try fields.encode(tap.target, forKey: "target")
      try fields.encode(tap.url, forKey: "url")
      try fields.encode(tap.intent, forKey: "intent")
    }
  }
}

extension KeyedEncodingContainer {
  fileprivate mutating func encode<Item>(
    list items: [Item], forKey key: Key,
    _ write: (Item, inout KeyedEncodingContainer<Field>) throws -> Void
  ) throws {
    var list = nestedUnkeyedContainer(forKey: key)
    for item in items {
      var fields = list.nestedContainer(keyedBy: Field.self)
      try write(item, &fields)
    }
  }
}

private struct Field: CodingKey, ExpressibleByStringLiteral {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringLiteral value: String) { stringValue = value }
  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}
