import VitrineModel

extension Option {
  static let forAudit: [Option] = [
    Option("--format", "FORMAT", "text, sarif, github, junit (text)", for: [.audit]) {
      $0.audit.format = try Spelling.choose($1, as: "format")
    },
    Option("--disable", "RULES", "Rules to switch off; see 'vitrine list'", for: [.audit]) {
      $0.audit.disabledRules.formUnion(
        try items(in: $1).map { try Spelling.choose($0, as: "rule") })
    },
    Option("--baseline", "FILE", "Findings that have been accepted", for: [.audit]) {
      $0.audit.baseline = $1
    },
    Option(
      "--update-baseline", nil, "Accept all that is found, and write it to that file", for: [.audit]
    ) {
      options, _ in options.audit.updatesBaseline = true
    },
  ]
}

struct AuditOptions {
  enum Format: String, CaseIterable {
    case text, sarif, github, junit
  }

  var format: Format = .text
  var disabledRules: Set<Rule> = []
  var baseline: String?
  var updatesBaseline: Bool = false
}
