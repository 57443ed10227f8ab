public import WidgetKit

/// The settings and the moment that an exhibit is drawn in.
///
/// Each property stands for an option of the `vitrine` command. One that is left out has that
/// option's default.
public struct Conditions: Sendable {
  public var textSizes: [DynamicTypeSize]
  public var colorSchemes: [ColorScheme]
  public var families: [WidgetFamily]
  /// A name from `vitrine list`.
  public var device: String?
  public var locale: Locale?
  public var timeZone: TimeZone?
  /// What `Date()` gives, to the second.
  public var date: Date?
  /// A widget's intent parameters.
  public var settings: [String: String]
  /// Such as "tap Add; wait 2h".
  public var steps: String?
  /// Asset catalogs, fonts, translations and data files, or folders of them.
  public var resources: [URL]
  /// Any further options, as on the command line: `["--bold-text", "--ios", "18"]`.
  public var options: [String]

  public init(
    textSizes: [DynamicTypeSize] = [], colorSchemes: [ColorScheme] = [],
    families: [WidgetFamily] = [], device: String? = nil, locale: Locale? = nil,
    timeZone: TimeZone? = nil, date: Date? = nil, settings: [String: String] = [:],
    steps: String? = nil, resources: [URL] = [], options: [String] = []
  ) {
    self.textSizes = textSizes
    self.colorSchemes = colorSchemes
    self.families = families
    self.device = device
    self.locale = locale
    self.timeZone = timeZone
    self.date = date
    self.settings = settings
    self.steps = steps
    self.resources = resources
    self.options = options
  }

  var arguments: [String] {
    let values: KeyValuePairs<String, [String?]> = [
      "--text-size": textSizes.map { "\($0)" }, "--appearance": colorSchemes.map { "\($0)" },
      "--family": families.map(\.description), "--device": [device],
      "--locale": [locale?.identifier], "--time-zone": [timeZone?.identifier],
      "--at": [date?.formatted(.iso8601)], "--set": settings.sorted(by: <).map { "\($0)=\($1)" },
      "--steps": [steps],
    ]
    return values.flatMap { name, values in values.compactMap { $0 }.map { "\(name)=\($0)" } }
      + options + resources.map(\.absoluteURL.path)
  }

  /// With one text size and one appearance, unless it names its own.
  var forOneLook: Conditions {
    var conditions = self
    if textSizes.isEmpty, !names("--text-size") { conditions.textSizes = [.large] }
    if colorSchemes.isEmpty, !names("--appearance") { conditions.colorSchemes = [.light] }
    return conditions
  }

  private func names(_ option: String) -> Bool { options.contains { $0.hasPrefix(option) } }
}
