import SwiftUI
import Testing
import VitrineEngine
import VitrineModel

@MainActor @Suite struct SightRuleTests {
  /// WCAG's own example of the lightest grey that passes on white is #767676.
  @Test(
    arguments: [(0x76, nil), (0x7A, "4.3:1 (#7A7A7A"), (0xFF, "1:1 (#FFFFFF")] as [(Int, String?)])
  func contrastIsWCAGs(grey: Int, figures: String?) throws {
    #expect(
      try findings { Text("Total").foregroundStyle(Color(white: Double(grey) / 255)) }
        == figures.map {
          [
            "error: “Total” has a contrast of \($0) on #FFFFFF), and needs 4.5:1, at large [low-contrast]"
          ]
        } ?? [])
  }

  @Test func largeTextNeedsLess() throws {
    let found = try findings(at: [.xSmall, .large, .xLarge]) {
      Text("Total").foregroundStyle(Color(white: 0.52))
    }
    #expect(found.count == 1 && found[0].hasSuffix("from xSmall to large [low-contrast]"))
  }

  @Test func aGradientCountsWhereItIsWorst() throws {
    let words = Text("White words on a fading bar").foregroundStyle(.white)
    func bar(to end: Color) -> LinearGradient {
      LinearGradient(colors: [.black, end], startPoint: .leading, endPoint: .trailing)
    }
    #expect(
      try findings { words.background(bar(to: .white)) }.first?.hasSuffix("[low-contrast]") == true)
    #expect(try findings { words.background(bar(to: Color(white: 0.3))) }.isEmpty)
  }

  @Test func theRimOfTextBeyondTheEdgeIsNotFaint() throws {
    for step in 0..<12 {
      let found = try findings {
        Text("000").font(.system(size: 60)).frame(maxHeight: .infinity, alignment: .top)
          .offset(y: -56 - CGFloat(step) / 3).ignoresSafeArea()
      }
      #expect(found.count == 1 && found[0].hasSuffix("[off-screen]"))
    }
  }

  @Test func textMayCrossAShapeOnlyIfItStaysLegible() throws {
    func crossing(_ shade: Double) throws -> [String] {
      try findings {
        Text("888").font(.largeTitle).background { Color(white: shade).frame(width: 20) }
      }
    }
    #expect(
      try crossing(0.1) == ["error: “888” runs across the edge of a shape, at large [overlap]"])
    #expect(try crossing(0.7).isEmpty)
  }

  @Test func aFaintPictureIsStillAPicture() {
    func halves(_ other: UInt32) -> Bitmap {
      Bitmap(width: 2, height: 1, pixels: [0xFFE8_E8E8, other])
    }
    #expect(halves(0xFFDC_DCDC).isDetailed && !halves(0xFFE6_E6E6).isDetailed)
  }

  @Test func applesDefaultsAreOnlyAWarning() throws {
    #expect(
      try findings { Text("Later").foregroundStyle(.secondary) }
        == [
          "warning: “Later” has a contrast of 3.4:1 (#8A8A8E on #FFFFFF), and needs 4.5:1; these are Apple's own colours, at large [low-contrast]"
        ])
    #expect(
      try findings { Text("Later").foregroundStyle(.yellow) }.first?.hasPrefix("error") == true)
    #expect(try findings { Button("Later") {}.disabled(true) }.isEmpty)
  }

  @Test func controlsNeedASizeAndAName() throws {
    func button(_ side: CGFloat) -> some View {
      Button(action: {}, label: { Circle().frame(width: side, height: side) })
    }
    #expect(
      try findings { button(20) } == [
        "error: a button has no label [missing-label]",
        "error: a button is 20 by 20 points, under the least of 28 by 28, at large [small-target]",
      ])
    #expect(
      try findings { button(32).accessibilityLabel("Record") }
        == [
          "warning: the button “Record” is 32 by 32 points, under the usual 44 by 44, at large [small-target]"
        ])
    #expect(try findings { button(44).accessibilityLabel("Record") }.isEmpty)
  }

  @Test func visionFollowsItsModels() {
    // At 20/100 and 6 pixels to the point, the finest stripes seen repeat every 34 pixels. These
    // are twice as wide.
    let stripes = (0..<340).map { x -> UInt32 in
      let light = 0.5 + 0.5 * cos(2 * .pi * Double(x) / 68)
      return Pixel.pack(RGBA(linearRed: light, green: light, blue: light, alpha: 1))
    }
    func swing(_ vision: Vision) -> Double {
      let seen = Bitmap(width: 340, height: 1, pixels: stripes).seen(with: vision, scale: 6)
      return RGBA.linear(Double(seen[136, 0] & 255) / 255)
        - RGBA.linear(Double(seen[170, 0] & 255) / 255)
    }
    #expect(abs(swing(.acuity(100)) - exp(-3.56 / 4)) < 0.03)
    #expect(abs(swing(.lowContrast) - 0.25) < 0.01)

    let colors = Bitmap(width: 2, height: 1, pixels: [0xFFFF_0000, 0xFF80_8080])
    #expect(colors.seen(with: .protanopia, scale: 1).pixels == [0xFF6D_5F00, 0xFF80_8080])
  }

  @Test func thePseudoLocaleLengthensWordsAndSparesLinks() {
    #expect(PseudoLocale.lengthen("Add card", partOf: 8) == "ÁÁÁÁÁdd cááááárd")
    #expect(
      PseudoLocale.lengthen("[Help](https://a.io)", partOf: 60).hasSuffix("lp](https://a.io)"))
  }
}
