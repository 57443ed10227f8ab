/// Something that Vitrine approximated or could not do, as opposed to a fault in the app's design.
package struct Problem: Sendable, Hashable, Codable {
  package enum Severity: String, Sendable, Codable {
    case note, error
  }

  package let severity: Severity
  package let subject: String?
  package let message: String
  package let source: SourceLine?

  package var words: String { [subject, message].compactMap { $0 }.joined(separator: ": ") }

  package init(_ severity: Severity, subject: String?, message: String, source: SourceLine? = nil) {
    self.severity = severity
    self.subject = subject
    self.message = message
    self.source = source
  }
}
