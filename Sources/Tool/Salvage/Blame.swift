import SwiftSyntax

/// Decides whether an error comes from something that is missing here, or is the user's own mistake.
struct Blame {
  /// The names that the project declares anywhere.
  let declared: Set<String>
  /// What each name that was cut, or stands for a missing type, was in want of.
  private(set) var weakened: [String: String] = [:]
  /// The Apple APIs that were found lacking.
  private(set) var lackingAPIs: Set<String> = []

  /// Types that are missing, or lost a superclass, conformance or macro, and so members of any name.
  var disinherited: Set<String> = []

  init(declared: Set<String>) {
    self.declared = declared
  }

  mutating func weaken(_ names: [String], by missingPart: String) {
    for name in names where weakened[name] == nil { weakened[name] = missingPart }
  }

  /// The missing part that explains the error, or nil for a mistake. `missing` is what the error's
  /// file imports in vain, `elsewhere` what vendors' modules the other files do, and `gaps` what else its
  /// module goes without.
  mutating func cause(
    of error: CompileError, in declaration: Syntax, missing: [String], elsewhere: [String],
    gaps: [String]
  ) -> String? {
    let words = error.quoted.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }.map(
      String.init)
    let owners = sequence(first: declaration) { Declaration.owner(of: $0).map { Syntax($0) } }
      .compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
      .flatMap { [Declaration.typeName(of: $0)] + $0.inheritedNames }
    if words == ["NSMANAGED"] { return "CoreData" }
    if error.message.hasSuffix("'Combine.Publishers'") { return lacking("Publishers.\(words[0])") }
    if let unknown = error.unknownName, !words.contains("_Missing") {
      let isMember = error.message.contains("member")
      // One file's import brings a module's extensions to all the others.
      let missing =
        isMember && !words.contains(where: declared.contains) ? missing.or(elsewhere) : missing
      return weakened[unknown] ?? weakened[String(unknown.trimmingPrefix("_"))]
        ?? cause(
          ofUnknown: unknown, isMember: isMember, in: error,
          missing: missing, gaps: gaps)
        ?? cause(among: (words + owners).filter(disinherited.contains))
    }
    if let cause = cause(among: words) { return cause }
    if error.message.contains("Objective-C") {
      return missing.first ?? "Objective-C"
    }
    if error.message.contains("is unavailable"), let name = error.quoted.first,
      !declared.contains(name)
    {
      return lacking(name)
    }
    // An error that names nothing useful may still follow from what its declaration uses.
    return Self.earlierCut(in: declaration) ?? cause(among: owners + declaration.identifiers)
      ?? (words.contains("_Missing") ? missing.first ?? "a missing type" : nil)
  }

  /// What a trap that is already in the declaration names.
  private static func earlierCut(in declaration: Syntax) -> String? {
    let stop = declaration.tokens(viewMode: .sourceAccurate).first { $0.text == "_stop" }
    return stop?.parent?.parent?.as(FunctionCallExprSyntax.self)?.arguments.first?.expression.as(
      StringLiteralExprSyntax.self)?.segments.description
  }

  private func cause(among names: [String]) -> String? {
    names.lazy.compactMap { weakened[$0] }.first
  }

  private mutating func cause(
    ofUnknown name: String, isMember: Bool, in error: CompileError, missing: [String],
    gaps: [String]
  ) -> String? {
    let isApple = isMember ? AppleNames.isMember(name) : AppleNames.isGlobal(name)
    if isApple, missing.isEmpty && gaps.isEmpty || name.hasPrefix("UI") || isMember {
      return lacking(name)
    }
    guard isApple || !isNearDeclared(name) else { return nil }
    if isMember, missing.isEmpty, let type = error.owningType, AppleNames.isGlobal(type),
      !declared.contains(type),
      !error.notes.contains(where: { $0.hasPrefix("did you mean") }),
      !error.message.contains("did you mean")
    {
      return lacking("\(type).\(name)")
    }
    // Apple's frameworks declare no variables or functions with plain names.
    let isPlain = !isMember && !isApple && name.first?.isLowercase == true && !name.contains("_")
    let candidates = isPlain ? missing.filter { !AppleNames.isFramework($0, on: .iOS26) } : missing
    let wanted = candidates.isEmpty ? gaps : candidates
    return wanted.isEmpty ? nil : wanted.prefix(3).joined(separator: " or ")
  }

  private func isNearDeclared(_ name: String) -> Bool {
    guard !declared.contains(name), name.count > 3 else { return false }
    let near = declared.filter { abs($0.count - name.count) <= 1 && $0.first == name.first }
    return near.contains { Spelling.distance(Array($0), Array(name)) <= 1 }
  }

  private mutating func lacking(_ name: String) -> String {
    lackingAPIs.insert(name)
    return name
  }
}

extension CompileError {
  /// The type that lacks the member, if that is the error.
  var owningType: String? {
    message.contains("is not a member type")
      ? quoted.last?.split(separator: ".").last.map(String.init) : quoted.first
  }

  /// The name that could not be found, if that is the error.
  var unknownName: String? {
    if ["cannot find", "unknown attribute", "no macro named"].contains(where: message.hasPrefix) {
      return quoted.first.map { String($0.trimmingPrefix("$")) }
    }
    if message.contains("is not a member type") { return quoted.first }
    return ["has no member", "no dynamic member", "no type named", "reference to member"].contains(
      where: message.contains)
      ? (message.contains("has no member") ? quoted.last : quoted.first) : nil
  }
}
