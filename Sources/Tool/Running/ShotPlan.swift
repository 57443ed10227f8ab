import Foundation
import VitrineModel

/// Works out which pictures the options ask for, and what to call their files.
struct ShotPlan {
  struct Entry {
    let subject: Subject
    let variant: Variant
    /// From the output folder.
    let image: String
  }

  private(set) var entries: [Entry] = []
  /// Subjects that the options leave no picture of.
  private(set) var notes: [Problem] = []

  private static let standardSizes: [TextSize] = [
    .large, .xxxLarge, .accessibility3, .accessibility5,
  ]

  init(
    subjects: [Subject], options: Options, system: SystemVersion, locale: String,
    isSimulation: Bool = false
  ) throws(Failure) {
    // Folders are named among all subjects, so that choosing some does not rename any.
    let folders = Dictionary(
      uniqueKeysWithValues: zip(subjects.map(\.name), Self.folderNames(for: subjects.map(\.name))))
    let named = try Self.chosen(from: subjects, by: options.subjects)
    let chosen = named.filter { isSimulation ? $0.kind == .widget : $0.isDrawn }
    let listed = named.filter { !$0.isDrawn }.map(\.name)
    if !listed.isEmpty, !isSimulation {
      let message = Approximation.listedOnly.message(listed.joined(separator: ", "))
      guard !chosen.isEmpty else { throw Failure(message) }
      notes.append(Problem(.note, subject: nil, message: message))
    }
    try options.script.check(against: chosen)
    var options = options
    if isSimulation {
      guard !chosen.isEmpty else {
        throw Failure(
          "'vitrine timeline' runs widgets, and there are only previews"
            + (listed.isEmpty ? "" : ", Live Activities or controls"))
      }
      if options.simulation.isStack {
        options.families = [try Self.stackFamily(for: chosen, among: options.families)]
      }
    } else if !options.script.steps.isEmpty,
      chosen.contains(where: { $0.kind == .preview && !$0.isScreen })
    {
      notes.append(
        Problem(
          .note, subject: nil,
          message: Approximation.ignored.message("in previews of widgets, --steps")))
    }
    for subject in chosen {
      let variants = Self.variants(of: subject, options: options, system: system)
      entries += variants.map {
        Entry(
          subject: subject, variant: $0,
          image: "\(folders[subject.name, default: ""])/\(Self.fileName(for: $0, locale: locale))")
      }
      if variants.isEmpty, options.families.isEmpty, options.appearances != [.tinted] {
        notes.append(
          Problem(
            .note, subject: subject.name,
            message: subject.presentation == nil
              ? "not drawn: the device offers none of its families"
              : "not drawn: the device has no Dynamic Island"))
      }
    }
  }

  mutating func keep(_ share: Share) {
    let names = share.taken(from: Set(entries.map(\.subject.name)))
    entries.removeAll { !names.contains($0.subject.name) }
  }

  private static func chosen(from subjects: [Subject], by lists: [String]) throws(Failure)
    -> [Subject]
  {
    var names: Set<String> = []
    for list in lists {
      for typed in subjects.contains(where: { $0.name == list }) ? [list] : Option.items(in: list) {
        names.insert(try Spelling.choose(typed, from: subjects, named: \.name, as: "subject").name)
      }
    }
    return lists.isEmpty ? subjects : subjects.filter { names.contains($0.name) }
  }

  /// The widgets in a stack are all of one size.
  private static func stackFamily(for widgets: [Subject], among asked: [Family]) throws(Failure)
    -> Family
  {
    guard widgets.count > 1 else { throw Failure("--stack needs two widgets or more") }
    let shared = asked.or(Family.allCases).first { family in
      !family.isAccessory && widgets.allSatisfy { $0.families.contains(family) }
    }
    guard let shared else {
      throw Failure(
        "--stack needs widgets that share a Home Screen family; choose some with --subject")
    }
    return shared
  }

  private static func variants(of subject: Subject, options: Options, system: SystemVersion)
    -> [Variant]
  {
    let isScreen = subject.families.isEmpty
    let appearances = options.appearances.or([.light, .dark]).filter { !isScreen || $0 != .tinted }
    var variants: [Variant] = []
    for device in options.devices.or([.standard]) {
      if let place = subject.presentation, ActivitySlot(place, device: device) == nil { continue }
      let families = subject.families.filter {
        options.families.or([$0]).contains($0)
          && WidgetSlot(family: $0, device: device, system: system) != nil
      }
      for family in isScreen ? [nil] : families.map(Optional.init) {
        for state in subject.kind == .widget ? options.states.or([.timeline]) : [.timeline] {
          // The Lock Screen has one look, which an audit need not see three times.
          for appearance in options.audits && family?.isAccessory == true
            ? Array(appearances.prefix(1)) : appearances
          {
            variants += options.textSizes.or(standardSizes).map {
              Variant(
                device: device, system: system, textSize: $0, appearance: appearance,
                family: family, state: state,
                usesBoldText: options.usesBoldText, increasesContrast: options.increasesContrast)
            }
          }
        }
      }
    }
    return (0..<subject.entryCount).flatMap { entry in
      options.visions.or([nil]).flatMap { vision in
        variants.map { variant in
          var variant = variant
          (variant.entry, variant.vision) = (entry, vision)
          return variant
        }
      }
    }
  }

  /// Settings at their defaults are left out, so a picture has the same name in every run.
  static func fileName(for variant: Variant, locale: String) -> String {
    let parts = [
      variant.family?.rawValue, variant.textSize.rawValue, variant.appearance.rawValue,
      variant.usesBoldText ? "bold" : nil, variant.increasesContrast ? "contrast" : nil,
      variant.vision.map { slug($0.name) },
      variant.entry == 0 ? nil : "entry\(variant.entry + 1)",
      variant.state == .timeline ? nil : variant.state.rawValue,
      variant.device == .standard ? nil : slug(variant.device.name),
      variant.system == .iOS26 ? nil : "iOS\(variant.system.rawValue)",
      locale == "en_US" ? nil : slug(locale),
    ]
    return parts.compactMap { $0 }.joined(separator: "-") + ".png"
  }

  /// Distinct even on a disk that ignores case.
  private static func folderNames(for names: [String]) -> [String] {
    var uses: [String: Int] = [:]
    return names.map(slug).map { name in
      uses[name.lowercased(), default: 0] += 1
      let number = uses[name.lowercased(), default: 1]
      return number == 1 ? name : "\(name)~\(number)"
    }
  }

  static func slug(_ name: String) -> String {
    let words = name.precomposedStringWithCanonicalMapping.unicodeScalars.prefix(60).split {
      !CharacterSet.alphanumerics.contains($0) && $0 != "_"
    }
    let slug = words.isEmpty ? "subject" : words.map(String.init).joined(separator: "-")
    return deviceNames.contains(slug.lowercased()) ? slug + "_" : slug
  }

  /// Windows keeps these for itself.
  private static let deviceNames: Set<String> = Set(
    ["con", "prn", "aux", "nul"] + "0123456789¹²³".flatMap { ["com\($0)", "lpt\($0)"] })
}
