import SwiftUI
import Testing
import VitrineHost
import VitrineModel

@MainActor @Suite struct TextRuleTests {
  @Test func aCutNamesWhatIsLeftAndTheFirstSize() throws {
    #expect(
      try findings(at: TextSize.allCases) { Text("Monthly budget").lineLimit(1).frame(width: 150) }
        == ["error: “Monthly budget” is cut to “Monthly bud…”, from xxxLarge on [text-truncated]"])
  }

  @Test func aResultWithinTheFontErrorIsACloseCall() throws {
    let words = Text("A line that only just fills the room given")
    let width = Screen(
      showing: words, options: ScreenOptions(), variant: Variant(), inspects: false
    ).scene.elements[0].frame.width
    #expect(
      try findings { words.lineLimit(1).frame(width: width - 1) }
        == [
          "warning: close call: “A line that only just fills the room given” is cut to “A line that only just fills the room giv…”, at large [text-truncated]"
        ])
    #expect(
      try findings { words.lineLimit(1).frame(width: width + 1) }
        == [
          "warning: close call: “A line that only just fills the room given” only just fits, at large [text-truncated]"
        ])
    #expect(try findings { words.lineLimit(1).frame(width: width + 5) }.isEmpty)
  }

  @Test func shavedTextIsClipped() throws {
    #expect(
      try findings(at: [.large, .accessibility3]) {
        Text("Sign").fixedSize().frame(height: 20).clipped()
      }
        == ["error: “Sign” is cut by a clip around it, from accessibility3 on [text-clipped]"])
  }

  @Test func aCutIsMeasuredInPointsOfInk() throws {
    func cut(_ words: String, by depth: CGFloat) throws -> [String] {
      // A capital of this size is 56 points tall, and starts 20 below the top of its line.
      try findings { Text(words).font(.system(size: 80)).padding(.top, -20 - depth).clipped() }
    }
    let message = "“HE” is cut by a clip around it, at large [text-clipped]"
    #expect(try cut("HE", by: 4) == ["error: \(message)"])
    #expect(try cut("HE", by: 1.2) == ["warning: close call: \(message)"])
    #expect(try cut("one", by: 10).isEmpty)
  }

  @Test func textThatDoesNotShowHasNoOtherFault() throws {
    let found = try findings(at: [.large, .accessibility5]) {
      Text("Closing time").lineLimit(1).frame(width: 120).offset(y: 600)
    }
    #expect(found.count == 1 && found[0].hasPrefix("error: “Closing time” lies outside the screen"))
  }

  @Test func anIconMayBleedOnlyAsDecoration() throws {
    let star = Image(systemName: "star.fill").font(.system(size: 80))
    #expect(
      try findings {
        VStack(spacing: 700) {
          star
          Text("Rated").padding(.bottom, 400)
        }
      }
        == ["error: the image “star.fill” lies outside the screen, at large [off-screen]"])
    #expect(try findings { Text("Rated").background { star.offset(x: 200) } }.isEmpty)
  }

  @Test func aSplitWordIsNamed() throws {
    #expect(
      try findings { Text("An Appointment").frame(width: 70) }
        == ["error: “Appointment” is split over two lines, at large [broken-word]"])
  }

  @Test func contentBeyondTheScreenMustScroll() throws {
    let column = VStack {
      Text("First")
      Color.clear.frame(height: 900)
      Text("Last")
    }
    #expect(
      try findings { column }.contains(
        "error: “Last” lies outside the screen, at large [off-screen]"))
    #expect(try findings { ScrollView { column } }.isEmpty)
  }

  @Test func faultsFarDownAListAreFound() throws {
    let found = try findings {
      List(0..<60) { row in
        ScrollView(.horizontal) {
          HStack(spacing: 600) {
            Text("Row")
            Text(verbatim: "End \(row)").foregroundStyle(Color(white: row == 50 ? 0.8 : 0))
          }
        }
      }
    }
    #expect(
      found == [
        "error: “End 50” has a contrast of 1.6:1 (#CCCCCC on #FFFFFF), and needs 4.5:1, at large [low-contrast]"
      ])
  }

  @Test func onlyWhatIsNotMeantToOverlapDoes() throws {
    #expect(
      try findings {
        ZStack {
          Text("Price")
          Text("Sold out")
        }
      }
        == ["error: “Price” overlaps “Sold out”, at large [overlap]"])
    #expect(
      try findings {
        HStack(spacing: 0) {
          Text("Overflowing").fixedSize().frame(width: 40)
          Image(systemName: "star")
        }
      }
        == ["error: “Overflowing” overlaps the image “star”, at large [overlap]"])
    #expect(
      try findings {
        Text("Half hidden").overlay(alignment: .leading) { Color.black.frame(width: 50) }
      }
        == ["error: part of “Half hidden” is covered by another view, at large [overlap]"])
    #expect(
      try findings {
        HStack(spacing: -10) {
          Image(systemName: "circle")
          Image(systemName: "star")
        }
      }.isEmpty)
  }

  @Test func layersSqueezedToASpeckDoNotOverlap() throws {
    let layers = ZStack {
      Image(systemName: "circle").resizable()
      Image(systemName: "star").resizable()
    }
    #expect(try findings { layers.frame(width: 0.6, height: 0.6) }.isEmpty)
  }

  @Test func aFontIsFixedByWhatItDoesAndNotByItsKind() throws {
    struct Scaled: View {
      @ScaledMetric private var size = 17.0
      var body: some View { Text("Scaled").font(.system(size: size)) }
    }
    let found = try findings(at: [.large, .accessibility3]) {
      Scaled()
      Text("Fixed").font(.system(size: 17))
      Text("Pinned").dynamicTypeSize(.large)
      Text("Capped").dynamicTypeSize(...DynamicTypeSize.xxxLarge)
      Text("Huge").font(.system(size: 60))
    }
    #expect(
      found == [
        "error: “Fixed” stays at 17 points, from accessibility3 on [fixed-font]",
        "error: “Pinned” stays at 17 points, from accessibility3 on [fixed-font]",
        "warning: “Capped” reaches only 23 points, short of the 34 that would make 200%, from accessibility3 on [fixed-font]",
        "warning: “Huge” stays at 60 points, from accessibility3 on [fixed-font]",
      ])
  }

  @Test func shrinkingCanMakeTextTiny() throws {
    #expect(
      try findings {
        Text("Terms and conditions").lineLimit(1).minimumScaleFactor(0.1).frame(width: 80)
      }
        == ["error: “Terms and conditions” shrinks to 7.3 points, at large [tiny-text]"])
  }

  @Test func belowTheDefaultSizeTextMayShrinkAsBodyTextDoes() throws {
    func terms(_ size: CGFloat) throws -> [String] {
      try findings(at: [.xSmall]) { Text("Terms").font(.system(size: size)) }
    }
    #expect(try terms(8) == ["error: “Terms” is 8 points, at xSmall [tiny-text]"])
    #expect(try terms(9.5).isEmpty)
  }

  @Test func twoFlipsAreNone() throws {
    #expect(
      try findings { Text("42").scaleEffect(x: -1) } == [
        "error: “42” is drawn mirrored [mirrored-text]"
      ])
    #expect(try findings { Text("42").scaleEffect(x: -1).scaleEffect(x: -1) }.isEmpty)
  }

  @Test(arguments: [0, 1])
  func theSystemsOwnPartsRaiseNothing(tab: Int) throws {
    let found = try findings(at: [.xSmall, .large, .accessibility5], [.light, .dark]) {
      TabView(selection: .constant(tab)) {
        NavigationStack {
          Form {
            Toggle("Spicy", isOn: .constant(true))
            Stepper("Count", value: .constant(1))
            TextField("Name", text: .constant(""))
            NavigationLink("More") { EmptyView() }
          }
          .navigationTitle("Order").toolbar { Button("Add", systemImage: "plus") {} }
        }
        .tabItem { Label("Menu", systemImage: "list.bullet") }.badge(2).tag(0)
        Color.clear.alert("Saved", isPresented: .constant(true)) {}.tabItem { Text("Cart") }.tag(1)
      }
    }
    #expect(found == [])
  }
}
