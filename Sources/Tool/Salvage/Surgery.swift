import SwiftSyntax

/// The least that can be cut from a declaration to be rid of one error.
struct Surgery {
  private(set) var edits: [SourceEdit]
  /// Names that no longer mean all that they did, so that errors which mention them follow from this.
  var weakenedNames: [String] = []
  /// What was left out, for the report.
  let title: String

  /// `missingPart` is what a trap will say was wanted.
  init(at token: TokenSyntax, in declaration: Syntax, error: CompileError, missingPart: String) {
    let (trap, stop) = ("_leftOut(\(missingPart.literal))", "_stop(\(missingPart.literal))")
    let name = Declaration.title(of: declaration)
    let around = Array(
      sequence(first: Syntax(token), next: \.parent).prefix { $0.id != declaration.id })

    if let group = declaration.asProtocol((any DeclGroupSyntax).self) {
      self = Self.ofType(group, around: around, error: error) ?? Surgery(removing: declaration)
    } else if let attribute = around.dropLast().last, attribute.is(AttributeSyntax.self),
      Self.survivesWithoutAttribute(declaration)
    {
      self.init(
        edit: SourceEdit(attribute),
        title: "\(attribute.trimmedDescription.prefix { $0 != "(" }) on \(name)")
    } else if Trap.body(of: declaration)?.type == "some Widget",
      let widget = around.first(where: { $0.is(FunctionCallExprSyntax.self) }),
      widget.trimmedDescription != "_WidgetList()"
    {
      // The bundle's other widgets stay.
      self.init(
        edit: SourceEdit(widget, with: "_WidgetList()"),
        title: widget.trimmedDescription.prefix { !$0.isNewline } + " in \(name)")
    } else if let edit = Trap.restOfBlock(around: around, stop: stop) {
      self.init(edit: edit, title: name)
    } else if let (body, type) = Trap.body(of: declaration),
      around.contains(where: { $0.id == body.id }), !Trap.hasReplaced(body)
    {
      self.init(
        edit: SourceEdit(body, with: Trap.trapping(body, returning: type, trap: trap, stop: stop)),
        title: name)
    } else if let variable = declaration.as(VariableDeclSyntax.self),
      let replacement = Trap.computed(variable, around: around, trap: trap)
    {
      let owner = Declaration.owner(of: declaration).map { [Declaration.typeName(of: $0)] } ?? []
      self.init(
        edit: SourceEdit(variable, with: replacement),
        weakenedNames: Declaration.names(of: declaration) + owner, title: name)
    } else {
      self.init(removing: declaration)
    }
  }

  private init(edit: SourceEdit, weakenedNames: [String] = [], title: String) {
    edits = [edit]
    self.weakenedNames = weakenedNames
    self.title = title
  }

  init(removing declaration: Syntax) {
    let members = declaration.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members.flatMap {
      Declaration.names(of: Syntax($0.decl))
    }
    let owner = Declaration.owner(of: declaration) ?? declaration.as(ExtensionDeclSyntax.self)
    self.init(
      edit: SourceEdit(declaration.parent ?? declaration),
      weakenedNames: Declaration.names(of: declaration) + (members ?? [])
        + (owner.map { [Declaration.typeName(of: $0)] } ?? []),
      title: Declaration.title(of: declaration))
  }

  /// A type can do without a macro, a superclass or a conformance.
  private static func ofType(_ group: any DeclGroupSyntax, around: [Syntax], error: CompileError)
    -> Surgery?
  {
    let name = Declaration.typeName(of: group)
    if let attribute = around.last(where: { $0.is(AttributeSyntax.self) }) {
      var surgery = Surgery(
        edit: SourceEdit(attribute), weakenedNames: [name],
        title: "\(attribute.trimmedDescription.prefix { $0 != "(" }) on \(name)")
      if attribute.trimmedDescription == "@Model" {
        let end = group.memberBlock.position
        surgery.edits.append(
          SourceEdit(
            end..<end, with: (group.inheritanceClause == nil ? ":" : ",") + " _StoredModel "))
      }
      return surgery
    }
    if error.message.contains("has no initializers") {
      let end = group.memberBlock.leftBrace.endPositionBeforeTrailingTrivia
      return Surgery(
        edit: SourceEdit(end..<end, with: " public init(_: Never) { fatalError() }; "),
        weakenedNames: [name],
        title: "\(name).init")
    }
    guard let clause = group.inheritanceClause,
      !around.contains(where: { $0.id == group.as(ExtensionDeclSyntax.self)?.extendedType.id })
    else { return nil }
    let entries = Array(clause.inheritedTypes)
    let mentioned = Set(error.quoted.map { String($0.split(separator: ".").last ?? "") })
    let wanted =
      mentioned.isDisjoint(with: ["Encodable", "Decodable"])
      ? mentioned : mentioned.union(["Codable"])
    guard
      let culprit = entries.first(where: { entry in around.contains { $0.id == entry.id } })
        ?? entries.first(where: { !wanted.isDisjoint(with: $0.type.identifiers) })
        ?? (error.message.contains("conform") ? entries.last : nil)
    else { return nil }
    let kept = entries.filter { $0.id != culprit.id }.map(\.type.trimmedDescription)
    return Surgery(
      edit: SourceEdit(clause, with: kept.isEmpty ? "" : ": " + kept.joined(separator: ", ")),
      weakenedNames: [name],
      title: "\(name)'s \(culprit.type.trimmedDescription)")
  }

  /// A function can do without its attribute, and so can a property that a database only describes.
  private static func survivesWithoutAttribute(_ declaration: Syntax) -> Bool {
    guard let variable = declaration.as(VariableDeclSyntax.self) else {
      return !Declaration.isPreview(declaration)
    }
    return variable.attributes.allSatisfy {
      ["Attribute", "Relationship", "Transient"].contains($0.identifiers.first)
    }
  }
}
