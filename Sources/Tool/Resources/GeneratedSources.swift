import Foundation
import SwiftSyntax
import VitrineModel

/// The Swift files that Xcode writes for a target's resources.
enum GeneratedSources {
  /// The types that they extend.
  private static let owners: Set<Substring> = [
    "Bundle", "Color", "ColorResource", "ImageResource", "LocalizedStringResource", "ShapeStyle",
    "UIColor", "UIImage",
  ]

  /// Source by file name, for a module whose resources are in `bundle`.
  ///
  /// `declared` has the `declaredNames` of the module's own files, which are left out: a project
  /// that declares `Color.brand` itself has asked Xcode not to.
  static func files(
    for module: Module, bundle: ResourceBundle, isMainBundle: Bool, declared: Set<String> = []
  ) -> [String: String] {
    let place = isMainBundle ? ".main" : "._ofModule(\(module.name.literal))"
    var files: [String: String] = [:]
    if module.hasAssetSymbols {
      let assets = AssetSymbols(catalogs: bundle.assetCatalogs, bundle: place)
      let groups = assets.resources + (module.hasAssetSymbolExtensions ? assets.extensions : [])
      files["GeneratedAssetSymbols.swift"] = source(importing: "SwiftUI", groups, without: declared)
    }
    if module.hasStringSymbols {
      files["GeneratedStringSymbols.swift"] = source(
        importing: "Foundation", [StringSymbols.group(for: bundle.files, bundle: place)],
        without: declared)
    }
    if module.isPackageTarget, !(bundle.files + bundle.assetCatalogs).isEmpty {
      let accessor = SymbolGroup.Member(name: "module", kind: "var", rest: ": Bundle { \(place) }")
      files["resource_bundle_accessor.swift"] = source(
        importing: "Foundation",
        [SymbolGroup(extending: "Foundation.Bundle", owners: ["Bundle"], members: [accessor])],
        without: declared)
    }
    return files
  }

  /// The static members and types that a file's extensions add, as in "Color.brand".
  static func declaredNames(in source: String) -> Set<String> {
    // Parsing every file of a large app would double the time of a run.
    let extended = source.components(separatedBy: "extension ").dropFirst().compactMap {
      $0.prefix { $0.isLetter || $0 == "." }.split(separator: ".").last
    }
    // A file that is refused is reported when it is staged.
    guard !owners.isDisjoint(with: extended),
      let file = try? SourceFileSyntax(parsing: source.utf8, at: "")
    else { return [] }
    let finder = MemberFinder(viewMode: .sourceAccurate)
    finder.walk(file)
    return finder.names
  }

  private static func source(
    importing module: String, _ groups: [SymbolGroup], without declared: Set<String>
  ) -> String? {
    let parts = groups.compactMap { $0.source(without: declared) }
    return parts.isEmpty ? nil : (["import \(module)\n"] + parts).joined(separator: "\n")
  }
}

private final class MemberFinder: SyntaxVisitor {
  private(set) var names: Set<String> = []
  private var owner: Substring?

  override func visit(_ node: ExtensionDeclSyntax) -> SyntaxVisitorContinueKind {
    owner = node.extendedType.trimmedDescription.split(separator: ".").last
    return .visitChildren
  }

  override func visitPost(_ node: ExtensionDeclSyntax) { owner = nil }

  override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
    guard let owner else { return .skipChildren }
    if node.decl.is(IfConfigDeclSyntax.self) { return .visitChildren }
    let isStatic = node.decl.asProtocol((any WithModifiersSyntax).self)?.modifiers.contains {
      ["static", "class"].contains($0.name.text)
    }
    let isInstanceMember =
      isStatic != true
      && (node.decl.is(VariableDeclSyntax.self) || node.decl.is(FunctionDeclSyntax.self))
    guard !isInstanceMember else { return .skipChildren }
    let own =
      node.decl.as(VariableDeclSyntax.self)?.bindings.map(\.pattern.trimmedDescription)
      ?? [node.decl.asProtocol((any NamedDeclSyntax).self)?.name.text].compactMap(\.self)
    names.formUnion(own.map { "\(owner).\($0.filter { $0 != "`" })" })
    return .skipChildren
  }
}
