import SwiftSyntax

/// Source that takes the place of code which cannot compile, and names what it wanted when it is run.
enum Trap {
  /// Traps where the statement at fault would run, which keeps the branches that never get there.
  ///
  /// If the trap itself is refused, the next round finds the error on it and takes the block around it.
  static func restOfBlock(around: [Syntax], stop: String) -> SourceEdit? {
    let statements = around.compactMap { $0.as(CodeBlockItemSyntax.self) }
    guard let statement = statements.first(where: canStop),
      let block = statement.parent?.as(CodeBlockItemListSyntax.self)
    else { return nil }
    // A whole body needs a trap that also names its type.
    let isBody =
      statement.id == statements.last?.id && block.parent?.is(ClosureExprSyntax.self) != true
    guard !isBody || block.first?.id != statement.id else { return nil }
    return SourceEdit(
      statement.positionAfterSkippingLeadingTrivia..<block.endPositionBeforeTrailingTrivia,
      with: stop)
  }

  /// A closure that names its arguments by number must go on using them.
  private static func canStop(at statement: CodeBlockItemSyntax) -> Bool {
    let closure = sequence(first: Syntax(statement), next: \.parent).lazy.compactMap {
      $0.as(ClosureExprSyntax.self)
    }.first
    let isNumbered =
      closure?.signature == nil
      && closure?.tokens(viewMode: .sourceAccurate).contains { $0.text == "$0" } == true
    return !isNumbered && !statement.trimmedDescription.hasPrefix("_stop(")
  }

  /// The code of a function, an initialiser or a computed property, and the type that it returns.
  static func body(of declaration: Syntax) -> (Syntax, type: String?)? {
    if let code = declaration.asProtocol((any WithOptionalCodeBlockSyntax).self)?.body {
      return (
        Syntax(code),
        declaration.as(FunctionDeclSyntax.self)?.signature.returnClause?.type.trimmedDescription
      )
    }
    if let indexer = declaration.as(SubscriptDeclSyntax.self), let code = indexer.accessorBlock {
      return (Syntax(code), indexer.returnClause.type.trimmedDescription)
    }
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first,
      let code = binding.accessorBlock
    else { return nil }
    return (Syntax(code), binding.typeAnnotation?.type.trimmedDescription)
  }

  static func trapping(_ body: Syntax, returning type: String?, trap: String, stop: String)
    -> String
  {
    let statement =
      type.flatMap(concreteType).map { "return \(trap) as \($0)" }
      ?? (type == nil ? stop : "return \(trap)")
    guard case .accessors(let accessors) = body.as(AccessorBlockSyntax.self)?.accessors else {
      return "{ \(statement) }"
    }
    let each = accessors.map { accessor in
      let head: [String?] = [
        accessor.modifier?.trimmedDescription, accessor.accessorSpecifier.text,
        accessor.effectSpecifiers?.trimmedDescription,
      ]
      return
        "\(head.compactMap { $0 }.joined(separator: " ")) { \(accessor.accessorSpecifier.text == "get" ? statement : stop) }"
    }
    return "{ \(each.joined(separator: " ")) }"
  }

  /// Whether `trapping` has been tried on it already.
  static func hasReplaced(_ body: Syntax) -> Bool {
    let code = body.trimmedDescription
    return code.contains("_leftOut(") || code.hasPrefix("{ _stop(") || code.contains("set { _stop(")
  }

  /// An opaque type needs some real one behind it, even in code that never returns.
  private static func concreteType(for type: String) -> String? {
    guard type.hasPrefix("some ") else { return nil }
    let known = [
      ("WidgetConfiguration", "EmptyWidgetConfiguration"), ("Widget", "_WidgetList"),
      ("ChartContent", "RuleMark"),
      ("IntentResult", "IntentResultContainer<Never>"),
      ("ParameterSummary", "Summary"), ("ShapeStyle", "SwiftUI.Color"),
      ("Shape", "SwiftUI.Rectangle"),
    ]
    return known.first { type.contains($0.0) }?.1 ?? "Never"
  }

  /// A stored property whose wrapper or first value is missing becomes one that traps when it is read.
  static func computed(_ variable: VariableDeclSyntax, around: [Syntax], trap: String)
    -> String?
  {
    guard variable.bindings.count == 1, let binding = variable.bindings.first,
      binding.pattern.is(IdentifierPatternSyntax.self),
      Declaration.owner(of: Syntax(variable))?.is(ProtocolDeclSyntax.self) != true,
      !variable.trimmedDescription.contains(": _Missing { get")
    else { return nil }
    let isTypeAtFault =
      around.contains { $0.is(TypeAnnotationSyntax.self) }
      || variable.trimmedDescription.contains("{ get { _leftOut(")
    let type =
      isTypeAtFault
      ? nil
      : binding.typeAnnotation?.type.trimmedDescription.split(whereSeparator: \.isNewline).joined(
        separator: " ")
    let modifiers = variable.modifiers.filter {
      ["public", "open", "package", "private", "fileprivate", "static"].contains($0.name.text)
        && $0.detail == nil
    }
    let isInValue =
      !variable.isStatic
      && Declaration.owner(of: Syntax(variable))?.is(StructDeclSyntax.self) == true
    return
      "\(modifiers.map { $0.name.text + " " }.joined())var \(binding.pattern.trimmedDescription): \(type ?? "_Missing") "
      + "{ get { \(trap) } \(isInValue ? "nonmutating " : "")set {} }"
  }
}
