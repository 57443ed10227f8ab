import Foundation
import TestSupport
import Testing
import VitrineEngine
import VitrineModel

@Suite struct AssetTests {
  private func withCatalog(_ files: [String: String], _ body: (AssetLibrary) throws -> Void) throws
  {
    let catalog = FileManager.default.temporaryDirectory.appending(
      path: "\(scratchName()).xcassets")
    defer { try? FileManager.default.removeItem(at: catalog) }
    for (name, text) in files {
      let file = catalog.appending(path: name)
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(text.utf8).write(to: file)
    }
    var resources = Resources()
    resources.main.assetCatalogs = [catalog.path]
    resources.modules["Empty"] = ResourceBundle()
    resources.modules["Kit"] = resources.main
    (resources.accentColor, resources.widgetBackgroundColor) = ("Tint", "Paper")
    try body(AssetLibrary(resources))
  }

  @Test func damagedContentsGiveAValidColourOrNone() throws {
    let sample = """
      {"colors": [{"idiom": "universal", "scale": "2x", "appearances": [{"appearance": "luminosity", "value": "light"}],
      "color": {"color-space": "display-p3", "components": {"red": "0.5", "green": "0x33", "blue": 1, "alpha": "1"}}}]}
      """
    for text in Mutations.of(sample, count: 100) {
      try withCatalog(["A.colorset/Contents.json": text]) { library in
        let color = library.color(named: "A", traits: ColorTraits()) ?? .clear
        #expect(
          [color.red, color.green, color.blue, color.alpha].allSatisfy { (0...1).contains($0) })
      }
    }
  }

  @Test(arguments: [
    (
      #""components": {"red": "1.000", "green": "0.200", "blue": "0.000", "alpha": "1.000"}"#,
      0xFF33_00
    ),
    (#""components": {"red": "0xFF", "green": "0x33", "blue": "0x01", "alpha": "1"}"#, 0xFF33_01),
    (#""components": {"red": "255", "green": "51", "blue": "1", "alpha": "1.000"}"#, 0xFF33_01),
    (#""components": {"red": 1, "green": 0.2, "blue": 0}"#, 0xFF33_00),
    (
      #""color-space": "gray-gamma-22", "components": {"white": "0.200", "alpha": "1.000"}"#,
      0x3333_33
    ),
    (
      #""color-space": "display-p3", "components": {"red": "0.917", "green": "0.200", "blue": "0.139"}"#,
      0xFF00_00
    ),
    (#""platform": "ios", "reference": "systemGray6Color""#, 0xF2F2_F7),
  ])
  func coloursInEverySpelling(json: String, expected: Int) throws {
    try withCatalog([
      "A.colorset/Contents.json": #"{"colors": [{"idiom": "universal", "color": {\#(json)}}]}"#
    ]) {
      #expect(
        Pixel.pack($0.color(named: "A", traits: ColorTraits()) ?? .clear) == 0xFF00_0000
          | UInt32(expected))
    }
  }

  @Test func appearancesAndNamespaces() throws {
    let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
    let set =
      #"{"colors": [{\#(dark), "color": {"components": {"white": "1.0"}}}, {"color": {"components": {"white": "0.0"}}}]}"#
    try withCatalog([
      "Brand/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
      "Brand/Plain/Ink.colorset/Contents.json": "\u{FEFF}" + set,
    ]) { library in
      var traits = ColorTraits()
      #expect(library.color(named: "Ink", traits: traits) == nil)
      #expect(library.color(named: "Brand/Ink", traits: traits) == .black)
      (traits.isDark, traits.increasesContrast) = (true, true)
      #expect(library.color(named: "Brand/Ink", traits: traits) == .white)
    }
  }

  @Test func bundlesAndTheColoursOfTheBuildSettings() throws {
    let mac = #"{"idiom": "mac", "color": {"reference": "controlAccentColor"}}"#
    try withCatalog([
      "Tint.colorset/Contents.json":
        #"{"colors": [\#(mac), {"color": {"reference": "darkTextColor"}}]}"#,
      "Paper.colorset/Contents.json": #"{"colors": [{"idiom": "universal"}]}"#,
    ]) { library in
      let traits = ColorTraits()
      #expect(library.accentColor(for: traits) == .black)
      #expect(library.widgetBackground(for: traits) == .white)
      #expect(library.color(named: "Tint", module: "Kit", traits: traits) == .black)
      #expect(library.color(named: "Tint", module: "Empty", traits: traits) == nil)
    }
  }

  @Test func vectorsKeepTheirSizeInPoints() throws {
    let pdf = """
      %PDF-1.1
      1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
      2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
      3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 30 20]>> endobj
      trailer <</Root 1 0 R>>
      """
    let template = #""properties": {"template-rendering-intent": "template"}"#
    try withCatalog([
      "S.imageset/Contents.json": #"{"images": [{"filename": "s.svg"}], \#(template)}"#,
      "S.imageset/s.svg":
        #"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><rect width="30" height="20"/></svg>"#,
      "P.imageset/Contents.json": #"{"images": [{"filename": "p.pdf"}]}"#, "P.imageset/p.pdf": pdf,
    ]) { library in
      let pictures = ["S", "P"].compactMap { library.picture(named: $0, traits: ColorTraits()) }
      #expect(pictures.flatMap { [$0.size.width, $0.size.height] } == [30, 20, 30, 20])
      #expect(pictures.map(\.isTemplate) == [true, false] && pictures.allSatisfy { $0.scale >= 3 })
    }
  }
}
