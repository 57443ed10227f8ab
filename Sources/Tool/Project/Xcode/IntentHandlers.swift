import Foundation
import SwiftSyntax
import VitrineModel

/// On a phone, a widget's dynamic options come from the app's Intents extension. Here there is one
/// process, so the extension's handlers join the widget's module.
enum IntentHandlers {
  /// The names in one file.
  private struct Outline {
    let path: String
    var declared: Set<String> = []
    var extended: Set<String> = []
    /// The members that its extensions add.
    var added: Set<String> = []
    var used: Set<String> = []

    init(path: String) {
      self.path = path
      guard let file = try? SourceFileSyntax(parsing: Disk.text(of: path).utf8, at: path) else {
        return
      }
      for token in file.tokens(viewMode: .sourceAccurate) {
        if case .identifier(let name) = token.tokenKind { used.insert(name) }
      }
      add(file.statements)
    }

    private mutating func add(_ statements: CodeBlockItemListSyntax) {
      for item in statements.map({ Syntax($0.item) }) {
        if let block = item.as(IfConfigDeclSyntax.self) {
          for case .statements(let inner)? in block.clauses.map(\.elements) { add(inner) }
        } else if let block = item.as(ExtensionDeclSyntax.self) {
          extended.insert(block.extendedType.trimmedDescription)
          added.formUnion(block.memberBlock.members.flatMap { Self.names(of: Syntax($0.decl)) })
        } else {
          declared.formUnion(Self.names(of: item))
        }
      }
    }

    private static func names(of declaration: Syntax) -> [String] {
      let modifiers = declaration.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
      guard
        !modifiers.contains(where: { ["private", "fileprivate"].contains($0.trimmedDescription) })
      else { return [] }
      return declaration.asProtocol((any NamedDeclSyntax).self).map { [$0.name.text] }
        ?? declaration.as(VariableDeclSyntax.self)?.bindings.map(\.pattern.trimmedDescription) ?? []
    }
  }

  static func add(to widget: inout TargetContents, from targets: [XcodeTarget]) {
    let protocols = widget.module.sources.filter { $0.fileType == "intentdefinition" }
      .compactMap { try? IntentDefinition(Data(contentsOf: URL(filePath: $0))) }
      .flatMap(\.intents).filter { $0.parameters.contains(where: \.hasDynamicOptions) }
      .map { $0.className + "Handling" }
    guard !protocols.isEmpty else { return }
    var unhandled = Set(protocols)
    var present = outlines(of: widget.module.sources)
    for outline in present { unhandled.subtract(outline.used) }
    for target in targets
    where !unhandled.isEmpty && target.isForPhone
      && target.extensionPoint == "com.apple.intents-service"
    {
      guard let module = (try? target.contents())?.module else { continue }
      let taken = Set(present.flatMap(\.declared))
      // A file that declares one of the widget's names again is the extension's twin of it.
      var rest = outlines(of: module.sources.filter { !widget.module.sources.contains($0) })
        .filter { $0.declared.isDisjoint(with: taken) }
      var chosen: [Outline] = []
      let known = Set(present.flatMap(\.added))
      while let index = rest.firstIndex(where: { file in
        !file.used.isDisjoint(with: unhandled)
          || chosen.contains {
            !$0.used.isDisjoint(with: file.declared.union(file.added.subtracting(known)))
              || !$0.declared.isDisjoint(with: file.extended)
          }
      }) {
        chosen.append(rest.remove(at: index))
      }
      for outline in chosen { unhandled.subtract(outline.used) }
      present += chosen
      widget.module.sources += chosen.map(\.path)
    }
  }

  private static func outlines(of paths: [String]) -> [Outline] {
    paths.filter { $0.fileType == "swift" }.map(Outline.init)
  }
}
