import SwiftUI
import Testing
import UIKit
import VitrineAudit
import VitrineModel
import WidgetKit

@MainActor @Suite struct WidgetRuleTests {
  /// The faults of one rule in a small widget.
  private func faults(
    _ rule: Rule, _ appearance: Appearance, @ViewBuilder in content: () -> some View
  ) throws -> [String] {
    let variant = Variant(appearance: appearance, family: .systemSmall)
    let slot = try #require(WidgetSlot(family: .systemSmall, device: .standard, system: .iOS26))
    let drawn = WidgetTile(family: .systemSmall, slot: slot, variant: variant, definition: nil)
      .scene(showing: content(), isPlaceholder: false, host: ViewHost(inspects: true))
    return try Auditor.pages(of: drawn.scene, untinted: drawn.untinted, in: variant)[0].sightings
      .filter { $0.rule == rule }
      .map { "\($0.severity.rawValue): \($0.message)" }
  }

  @Test func aBarMergesWithAnOpaqueTrack() throws {
    func bar(on track: Color, _ appearance: Appearance = .tinted) throws -> [String] {
      try faults(.lostWhenTinted, appearance) {
        Capsule().fill(track).frame(height: 6).overlay(alignment: .leading) {
          Capsule().fill(.green).frame(width: 50)
        }
      }
    }
    #expect(try bar(on: .gray) == ["error: shapes of different colours merge into one"])
    #expect(try bar(on: .gray, .light).isEmpty)
    #expect(try bar(on: .gray.opacity(0.3)).isEmpty)
  }

  @Test func anOpaqueLineDoesNotKeepSlicesApart() throws {
    let found = try faults(.lostWhenTinted, .tinted) {
      HStack(spacing: 0) {
        Color.red
        Color.white.frame(width: 2)
        Color.blue
      }
    }
    #expect(found == ["error: shapes of different colours merge into one"])
  }

  @Test func gapsBordersAndGradientsLoseNothing() throws {
    let found = try faults(.lostWhenTinted, .tinted) {
      HStack(spacing: 2) {
        Color.red
        Color.blue.border(.yellow, width: 2)
        Rectangle().fill(AngularGradient(colors: [.red, .blue], center: .center))
      }
    }
    #expect(found.isEmpty)
  }

  @Test func aPictureBesideWordsMustStayInTheWidget() throws {
    let photo = Image(
      uiImage: UIGraphicsImageRenderer(size: CGSize(width: 8, height: 8)).image {
        UIColor.red.setFill()
        $0.fill(CGRect(x: 0, y: 0, width: 8, height: 8))
      })
    func row(gap: CGFloat, isDecoration: Bool = false) throws -> [String] {
      try faults(.offScreen, .light) {
        HStack(spacing: gap) {
          Text("Hi").frame(width: 40)
          photo.resizable().frame(width: 60, height: 60).accessibilityHidden(isDecoration)
        }
        .frame(width: 126, alignment: .leading)
      }
    }
    #expect(try row(gap: 60) == ["error: an image runs off the edge of the widget"])
    #expect(try row(gap: 46).isEmpty)
    #expect(try row(gap: 60, isDecoration: true).isEmpty)
  }
}
