import Foundation
import VitrineModel

/// An `.intentdefinition` file.
struct IntentDefinition {
  struct Intent {
    let className: String
    let parameters: [Property]
  }

  struct Enumeration {
    let className: String
    /// `unknown` is among them.
    let cases: [(name: String, title: String, index: Int)]
  }

  struct CustomType {
    let className: String
    let properties: [Property]
  }

  /// A parameter of an intent, or a property of a custom type.
  struct Property {
    enum Kind {
      case enumeration(Enumeration)
      case object(className: String)
      /// As the file names it, such as "Boolean".
      case system(String)
    }

    let name: String
    let title: String
    let kind: Kind
    let isList: Bool
    var hasDynamicOptions: Bool = false
    var supportsSearch: Bool = false
    var defaultValue: String?
    var range: ClosedRange<Double>?
    var sizes: [(family: String, size: Int)] = []
    var parent: (name: String, values: [String]?)?
  }

  private(set) var intents: [Intent] = []
  private(set) var enumerations: [String: Enumeration] = [:]
  private(set) var types: [CustomType] = []
  private var typeNames: [String: String] = [:]

  /// The failure says what is wrong, and leaves the caller to name the file.
  init(_ data: Data) throws {
    if let conflict = Disk.mergeConflict(in: Array(data)) { throw Failure(conflict) }
    guard
      let values = (try? PropertyListSerialization.propertyList(from: data, format: nil))
        as? [String: Any]
    else {
      throw Failure("it is not a whole property list")
    }
    let root = Record(values, prefix: "IN")
    guard values["INIntents"] != nil else { throw Failure("it has no INIntents") }
    let intentRecords = try root.records("Intents", prefix: "INIntent").filter {
      $0["Type"] != "System"
    }
    let prefix: String = intentRecords.lazy.compactMap { $0["ClassPrefix"] }.first ?? ""
    func className(_ record: Record, suffix: String = "") throws -> String {
      try Record.checked(
        record["ClassName"] ?? (record["ClassPrefix"] ?? prefix) + record.name() + suffix)
    }

    for record in try root.records("Enums", prefix: "INEnum") {
      var cases = try record.records("Values", prefix: "INEnumValue").map {
        (name: try $0.name(), title: try $0["DisplayName"] ?? $0.name(), index: $0["Index"] ?? 0)
      }
      if !cases.contains(where: { $0.index == 0 }) {
        cases.insert(("unknown", "unknown", 0), at: 0)
      }
      enumerations[try record.name()] = Enumeration(className: try className(record), cases: cases)
    }
    let typeRecords = try root.records("Types", prefix: "INType")
    for record in typeRecords { typeNames[try record.name()] = try className(record) }
    types = try typeRecords.map { record in
      // The properties that are marked as default are INObject's own.
      let own = try record.records("Properties", prefix: "INTypeProperty").filter {
        $0["Default"] != true
      }
      return CustomType(className: try className(record), properties: try own.map(property))
    }
    intents = try intentRecords.map { record in
      Intent(
        className: try className(record, suffix: "Intent"),
        parameters: try record.records("Parameters", prefix: "INIntentParameter").map(parameter))
    }
  }

  private func property(_ record: Record) throws -> Property {
    let name = try record.name()
    var kind = Property.Kind.system(record["Type"] ?? "String")
    if let type: String = record["EnumType"] {
      guard let enumeration = enumerations[type] else {
        throw Failure("'\(name)' is of the enum '\(type)', which it does not define")
      }
      kind = .enumeration(enumeration)
    } else if let type: String = record["ObjectType"] {
      guard let className = typeNames[type] else {
        throw Failure("'\(name)' is of the type '\(type)', which it does not define")
      }
      kind = .object(className: className)
    }
    return Property(
      name: name, title: record["DisplayName"] ?? name, kind: kind,
      isList: record["SupportsMultipleValues"] == true)
  }

  private func parameter(_ record: Record) throws -> Property {
    var parameter = try property(record)
    parameter.hasDynamicOptions = record["SupportsDynamicEnumeration"] == true
    parameter.supportsSearch = record["SupportsSearch"] == true
    let metadata = record.record("Metadata")
    parameter.defaultValue = metadata.text("DefaultValue")
    if case .system("Boolean") = parameter.kind {
      parameter.defaultValue = parameter.defaultValue ?? "false"
    }
    if let low = metadata.text("MinimumValue").flatMap(Double.init),
      let high = metadata.text("MaximumValue").flatMap(Double.init), low < high,
      (high - low).isFinite
    {
      parameter.range = low...high
    }
    if record.text("FixedSizeArray").map({ $0 != "0" && $0 != "false" }) == true {
      parameter.sizes = try record.records("ArraySizes", prefix: "INIntentParameterArraySize").map {
        let sizeClass: String = $0["SizeClass"] ?? ""
        return (
          sizeClass.hasPrefix("Accessory") ? "a" + sizeClass.dropFirst() : "system" + sizeClass,
          $0["Size"] ?? 1
        )
      }
    }
    let relationship = record.record("Relationship")
    parameter.parent = (relationship["ParentName"] as String?).map { parent in
      let isBoolean = relationship["PredicateName"] == "BooleanHasExactValue"
      let value = relationship.text("PredicateValue")
      let flag = "\(value == "true" || value == "1")"
      return (parent, isBoolean ? [flag] : value.map { [$0] } ?? relationship["PredicateValues"])
    }
    return parameter
  }
}

/// A dictionary in the file, all of whose keys start alike.
private struct Record {
  private let values: [String: Any]
  private let prefix: String

  init(_ values: [String: Any], prefix: String) {
    self.values = values
    self.prefix = prefix
  }

  subscript<Value>(key: String) -> Value? { values[prefix + key] as? Value }

  func text(_ key: String) -> String? { values[prefix + key].map { "\($0)" } }
  func record(_ key: String) -> Record { Record(self[key] ?? [:], prefix: prefix + key) }

  func records(_ key: String, prefix inner: String) throws -> [Record] {
    guard let list = (values[prefix + key] ?? [Any]()) as? [[String: Any]] else {
      throw Failure("\(prefix + key) is not a list of dictionaries")
    }
    return list.map { Record($0, prefix: inner) }
  }

  func name() throws -> String {
    guard let name: String = self["Name"] else { throw Failure("an entry has no \(prefix)Name") }
    return try Self.checked(name)
  }

  /// Names become Swift identifiers, so nothing else may be in them.
  static func checked(_ name: String) throws -> String {
    guard name.first?.isNumber == false,
      name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" })
    else {
      throw Failure("'\(name)' cannot be the name of a class or a property")
    }
    return name
  }
}
