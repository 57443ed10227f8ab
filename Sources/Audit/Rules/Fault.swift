import VitrineModel

/// A rule that needs only an element's layout.
protocol LayoutRule: SendableMetatype {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault?
}

/// A rule that looks at the drawn picture.
protocol PixelRule: SendableMetatype {
  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
}

struct Fault {
  let rule: Rule
  let severity: Sighting.Severity
  let message: String

  static func error(_ rule: Rule, _ message: String) -> Fault {
    Fault(rule: rule, severity: .error, message: message)
  }
  static func warning(_ rule: Rule, _ message: String) -> Fault {
    Fault(rule: rule, severity: .warning, message: message)
  }

  /// An error, unless Vitrine's own error is large enough to have caused it.
  static func measured(_ rule: Rule, _ message: String, isCloseCall: Bool) -> Fault {
    isCloseCall ? warning(rule, "close call: " + message) : error(rule, message)
  }
}
