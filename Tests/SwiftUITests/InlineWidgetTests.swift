import Testing
import VitrineModel
import WidgetKit

@MainActor @Suite struct InlineWidgetTests {
  private func words(in family: Family) throws -> Element {
    let slot = try #require(WidgetSlot(family: family, device: .standard, system: .iOS26))
    let variant = Variant(textSize: .accessibility5, family: family)
    let scene = WidgetTile(family: family, slot: slot, variant: variant, definition: nil)
      .scene(showing: Text("Rain at noon"), isPlaceholder: false, host: ViewHost(inspects: true))
      .scene
    return try #require(scene.elements.first { $0.role == .text })
  }

  @Test func onlyTheSystemSizesAnInlineWidgetsText() throws {
    let (inline, small) = (try words(in: .accessoryInline), try words(in: .systemSmall))
    #expect(inline.fontSize == 17 && !inline.isTruncated)
    #expect(inline.inspection?.isSystemSized == true)
    #expect(small.fontSize == 53 && small.inspection?.isSystemSized == false)
  }
}
