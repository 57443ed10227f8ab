import SwiftParser
import SwiftSyntax

/// What can be known of a `Package.swift` without running it.
struct Manifest {
  indirect enum Value {
    case text(String)
    case list([Value])
    /// A call or a member, by its last name: `.target(name: "A")`, `.v6`.
    case term(String, [(label: String?, value: Value)])
    case unknown

    var text: String? { if case .text(let text) = self { text } else { nil } }
    var name: String? { if case .term(let name, _) = self { name } else { nil } }
    var items: [Value] { if case .list(let items) = self { items } else { [self] } }
    var isUnknown: Bool { if case .unknown = self { true } else { false } }
    var arguments: [(label: String?, value: Value)] {
      if case .term(_, let all) = self { all } else { [] }
    }

    /// The first argument with that label, or with none.
    subscript(label: String?) -> Value? { arguments.first { $0.label == label }?.value }

    func list(_ label: String) -> [Value] { self[label]?.items ?? [] }
  }

  private final class Collector: SyntaxVisitor {
    var constants: [String: ExprSyntax] = [:]
    var functions: [String: FunctionDeclSyntax] = [:]
    var calls: [FunctionCallExprSyntax] = []

    override func visitPost(_ node: PatternBindingSyntax) {
      var value = node.initializer?.value
      if case .getter(let body)? = node.accessorBlock?.accessors {
        value = Manifest.result(of: body)
      }
      constants[node.pattern.trimmedDescription] = value
    }

    override func visitPost(_ node: FunctionDeclSyntax) { functions[node.name.text] = node }
    override func visitPost(_ node: FunctionCallExprSyntax) { calls.append(node) }
  }

  let hasSyntaxErrors: Bool
  private let collector: Collector = Collector(viewMode: .sourceAccurate)

  init(_ file: SourceFileSyntax) {
    hasSyntaxErrors = file.hasError
    collector.walk(file)
  }

  /// Every call by one of these names, anywhere in the file, whose syntax passes the test.
  func calls(to names: Set<String>, where test: (Syntax) -> Bool = { _ in true }) -> [Value] {
    collector.calls.filter {
      names.contains(Self.lastName(of: $0.calledExpression) ?? "") && test(Syntax($0))
    }
    .map { value(of: ExprSyntax($0), scope: [:], open: []) }
  }

  private static func lastName(of expression: ExprSyntax) -> String? {
    (expression.as(MemberAccessExprSyntax.self)?.declName
      ?? expression.as(DeclReferenceExprSyntax.self))?.baseName.text
  }

  private static func result(of body: CodeBlockItemListSyntax) -> ExprSyntax? {
    guard body.count == 1, let item = body.first?.item else { return nil }
    return item.as(ReturnStmtSyntax.self)?.expression ?? item.as(ExprSyntax.self)
  }

  /// `open` has the constants and functions being worked out, so that none is entered twice.
  private func value(of expression: ExprSyntax, scope: [String: Value], open: Set<String>) -> Value
  {
    func value(_ inner: ExprSyntax) -> Value { self.value(of: inner, scope: scope, open: open) }
    if let literal = expression.as(StringLiteralExprSyntax.self) {
      let parts: [String?] = literal.segments.map {
        switch $0 {
        case .stringSegment(let part): part.content.text
        case .expressionSegment(let part):
          part.expressions.first.flatMap { value($0.expression).text }
        @unknown default: nil
        }
      }
      return parts.contains(nil)
        ? .unknown : .text(literal.representedLiteralValue ?? parts.compactMap(\.self).joined())
    }
    if let array = expression.as(ArrayExprSyntax.self) {
      return .list(array.elements.map { value($0.expression) })
    }
    if expression.is(NilLiteralExprSyntax.self) { return .list([]) }
    if let sequence = expression.as(SequenceExprSyntax.self) {
      let elements = Array(sequence.elements.prefix { !$0.is(UnresolvedAsExprSyntax.self) })
      let operands = stride(from: 0, to: elements.count, by: 2).map { value(elements[$0]) }
      guard
        stride(from: 1, to: elements.count, by: 2).allSatisfy({
          elements[$0].trimmedDescription == "+"
        })
      else { return .unknown }
      let texts = operands.compactMap(\.text)
      return texts.count == operands.count
        ? .text(texts.joined()) : .list(operands.flatMap(\.items))
    }
    if let call = expression.as(FunctionCallExprSyntax.self) {
      guard let name = Self.lastName(of: call.calledExpression), call.trailingClosure == nil else {
        return .unknown
      }
      let arguments = call.arguments.map { (label: $0.label?.text, value: value($0.expression)) }
      guard !open.contains(name), let function = collector.functions[name],
        let result = result(of: function, arguments: arguments, open: open.union([name]))
      else { return .term(name, arguments) }
      return result
    }
    guard let name = Self.lastName(of: expression) else { return .unknown }
    let isMember = expression.is(MemberAccessExprSyntax.self)
    if !isMember, let argument = scope[name] { return argument }
    if !open.contains(name), let constant = collector.constants[name] {
      return self.value(of: constant, scope: [:], open: open.union([name]))
    }
    if name == "self" { return .term(expression.trimmedDescription, []) }
    return isMember ? .term(name, []) : .unknown
  }

  /// The value of a helper that is one expression. Nil if the arguments are another function's.
  private func result(
    of function: FunctionDeclSyntax, arguments: [(label: String?, value: Value)], open: Set<String>
  ) -> Value? {
    var rest = arguments[...]
    var scope: [String: Value] = [:]
    for parameter in function.signature.parameterClause.parameters {
      let name = (parameter.secondName ?? parameter.firstName).text
      if let next = rest.first, next.label ?? "_" == parameter.firstName.text {
        scope[name] = rest.removeFirst().value
      } else if let fallback = parameter.defaultValue?.value {
        scope[name] = value(of: fallback, scope: [:], open: open)
      } else {
        return nil
      }
    }
    guard rest.isEmpty else { return nil }
    return (function.body?.statements).flatMap(Self.result).map {
      value(of: $0, scope: scope, open: open)
    } ?? .unknown
  }
}
