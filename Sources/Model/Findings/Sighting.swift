import Foundation

/// One fault, as seen in one picture. The audit merges those that have one cause into a finding.
package struct Sighting: Sendable, Equatable, Codable {
  package enum Severity: String, Sendable, Comparable, Codable {
    case warning, error

    package static func < (left: Severity, right: Severity) -> Bool {
      left == .warning && right == .error
    }
  }

  package let rule: Rule
  package var severity: Severity
  package var message: String
  /// In the picture's points. Nil for a fault of the whole subject.
  package var frame: CGRect?
  package var callSite: CallSite?

  package init(
    _ rule: Rule, _ severity: Severity, _ message: String, frame: CGRect? = nil,
    callSite: CallSite? = nil
  ) {
    self.rule = rule
    self.severity = severity
    self.message = message
    self.frame = frame
    self.callSite = callSite
  }
}

/// How large one text is in one picture, to be set beside the same text at other sizes.
package struct TextSample: Sendable, Equatable, Codable {
  package let text: String
  package let callSite: CallSite?
  /// Nil if it is scrolled out of the picture.
  package let frame: CGRect?
  package let nominalSize: Double
  package let drawnSize: Double
  /// The text size in force, which the app may have limited.
  package let textSize: TextSize

  package init(of element: Element, _ facts: Inspection.TextFacts, frame: CGRect?) {
    text = element.text ?? ""
    callSite = element.callSite
    self.frame = frame
    nominalSize = facts.nominalSize
    drawnSize = element.fontSize ?? facts.nominalSize
    textSize = facts.textSize
  }
}
