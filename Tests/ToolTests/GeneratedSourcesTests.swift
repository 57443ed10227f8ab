import Foundation
import TestSupport
import Testing
import VitrineModel

@testable import VitrineTool

@Suite struct GeneratedSourcesTests {
  private var kit: Module {
    var module = Module(name: "Kit")
    module.isPackageTarget = true
    return module
  }

  @Test(arguments: [
    ("AccentColor", "accent"), ("Color", "color"), ("my-text_color", "myText"),
    ("URL bar", "urlBar"), ("BG", "bg"), ("100", "_100"), ("sun.max", "sunMax"), ("Été", "été"),
  ])
  func membersAreNamedAsInXcode(asset: String, member: String) {
    #expect(SymbolGroup.memberName(for: asset, droppingSuffix: "Color") == member)
  }

  @Test func theSystemsNamesAndTheUsersAreLeftOut() throws {
    let catalog = FileManager.default.temporaryDirectory.appending(
      path: "\(scratchName()).xcassets")
    defer { try? FileManager.default.removeItem(at: catalog) }
    for name in ["Red", "Mine", "Default"] {
      try FileManager.default.createDirectory(
        at: catalog.appending(path: "\(name).colorset"), withIntermediateDirectories: true)
    }
    var bundle = ResourceBundle()
    bundle.assetCatalogs = [catalog.path]
    let declared = GeneratedSources.declaredNames(
      in: "extension SwiftUI.Color { static let mine = red; var `default`: Int { 0 } }")
    #expect(declared == ["Color.mine"])

    let files = GeneratedSources.files(
      for: kit, bundle: bundle, isMainBundle: false, declared: declared)
    let symbols = try #require(files["GeneratedAssetSymbols.swift"])
    #expect(symbols.contains("`red`: VitrineFoundation.ColorResource"))
    #expect(symbols.contains("`default`: SwiftUI.Color") && symbols.contains("`mine`: UIKit"))
    #expect(!symbols.contains("`red`: SwiftUI") && !symbols.contains("`mine`: SwiftUI"))
    #expect(files["resource_bundle_accessor.swift"]?.contains(#"._ofModule("Kit")"#) == true)
  }

  @Test func aTargetWithoutResourcesGetsNothing() {
    #expect(GeneratedSources.files(for: kit, bundle: ResourceBundle(), isMainBundle: false).isEmpty)
  }
}
