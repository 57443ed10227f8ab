import Foundation
import Testing
import VitrineEngine
import VitrineModel

@Suite struct RenderTests {
  @Test func widgetAtItsDefaults() throws {
    let view =
      "Text(\"\\(8214) steps\").frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)"
    let shop = try Workshop(["Steps.swift": widgetSource("steps", view: view)])
    let run = try shop.vitrine(["render"])
    #expect(run.status == 0)
    #expect(
      run.complaints == [
        "note: steps: widgets are drawn at every text size asked for, but iOS has been seen to stop near xxxLarge"
      ])
    #expect(
      run.output.wholeMatch(
        of: /Drew 8 pictures of 1 subject in [\d.]+ s\.\nGallery: vitrine-out\/index.html\n/) != nil
    )

    let report = try shop.report()
    #expect(
      report.shots.map(\.textSize).prefix(4) == [
        "large", "xxxLarge", "accessibility3", "accessibility5",
      ])
    let shot = report.shots[0]
    #expect(
      [shot.subject, shot.device, shot.locale, shot.at, shot.state, shot.image] == [
        "steps", "iPhone 16", "en_US", "2026-03-03T09:41:00Z", "timeline",
        "steps/systemSmall-large-light.png",
      ])
    #expect([shot.width, shot.height, shot.scale] == [162.67, 162.67, 3] && shot.ios == 26)
    let text = shot.elements[0]
    #expect(
      text.text == "8,214 steps" && text.source == "Steps.swift:12" && text.fontSize == 17
        && text.lines == 1)
    #expect([text.frame[0], text.frame[1], text.frame[3]] == [16, 16, 20.33])

    let picture = try shop.picture(of: shot)
    #expect(picture.width == 488 && picture.height == 488)
    #expect([picture[0, 0], picture[244, 400]] == [0, 0xFFFF_0000])
  }

  @Test func familiesFollowTheDeviceAndTheSystem() throws {
    let shop = try Workshop([
      "W.swift": widgetSource("w", families: ".systemExtraLarge, .systemMedium, .accessoryCircular")
    ])
    let shots = try shop.render(
      Workshop.once + ["--device", "iphone-16,IPAD 11 inch", "--ios", "18"]
    ).shots
    #expect(
      shots.map { "\($0.device) \($0.family!) \($0.width)x\($0.height)" } == [
        "iPhone 16 systemMedium 338.0x158.0", "iPhone 16 accessoryCircular 72.0x72.0",
        "iPad 11-inch systemMedium 342.0x155.0", "iPad 11-inch systemExtraLarge 715.5x342.0",
        "iPad 11-inch accessoryCircular 63.0x63.0",
      ])
  }

  @Test func statesAndTheEntryThatIsDue() throws {
    let timeline =
      "completion(Timeline(entries: [-2, -1, 1].map { Entry(date: .now + Double($0), text: \"\\($0)\") }, policy: .atEnd))"
    let shop = try Workshop(["W.swift": widgetSource("w", timeline: timeline)])
    let shots = try shop.render(Workshop.once + ["--state", "all"]).shots
    #expect(shots.flatMap(\.words) == ["-1", "snapshot true", "placeholder"])
  }

  @Test func mainChoosesTheWidgets() throws {
    let bundle = """
      @main struct All: WidgetBundle {
        var body: some Widget {
          bWidget()
          if #available(iOS 26, *) { aWidget() }
        }
      }
      """
    let shop = try Workshop([
      "W.swift": ["a", "b", "unused"].map { widgetSource($0) }.joined() + bundle
    ])
    #expect(try shop.render().shots.map(\.subject) == ["b", "a"])
    #expect(try shop.render(Workshop.once + ["--ios", "18"]).shots.map(\.subject) == ["b"])
  }

  @Test func previewsTheirNamesSizesAndLines() throws {
    let shop = try Workshop([
      "A.swift": """
      import SwiftUI
      extension EnvironmentValues { @Entry var greeting = "hello" }
      #Preview("Same") {
        Text("screen")
      }
      #Preview(traits: .fixedLayout(width: 100, height: 50)) {
        @Previewable @State var count = 0
        @Previewable @Environment(\\.greeting) var greeting
        Text("\\(greeting) \\(count)").onAppear { count = 3 }
      }
      """,
      "B.swift": widgetSource("w") + """
        #Preview("Same", as: .systemSmall) { wWidget() } timeline: { wWidget.Entry(text: "listed") }
        private struct Old: PreviewProvider {
          static var previews: some View {
            ForEach(["one", "two"], id: \\.self, content: Text.init).previewContext(WidgetPreviewContext(family: .systemMedium))
            Color.red.frame(width: 30, height: 20).previewLayout(.sizeThatFits).previewDisplayName("Swatch")
          }
        }
        """,
    ])
    let shots = try shop.render().shots
    #expect(shots.map(\.subject) == ["w", "Same (A)", "A-2", "Same (B)", "B-2", "B-3", "Swatch"])
    #expect(shots.map(\.width) == [162.67, 393, 100, 162.67, 344.67, 344.67, 30])
    #expect(shots.flatMap(\.words) == ["timeline", "screen", "hello 3", "listed", "one", "two"])
    #expect(shots[1...2].map { $0.elements[0].source } == ["A.swift:4", "A.swift:9"])
    #expect(
      try shop.vitrine(["list"]).output.contains(
        "Widgets\n  w  systemSmall\n\nPreviews\n  Same (A)  A.swift:3\n"))
  }

  @Test func assetsBundledFilesAndFonts() throws {
    let color =
      #"{"color": {"color-space": "srgb", "components": {"red": "0x10", "green": "0.400", "blue": "255", "alpha": "1.000"}}}"#
    let shop = try Workshop([
      "Assets.xcassets/Brand.colorset/Contents.json": #"{"colors": [\#(color)]}"#,
      "Assets.xcassets/Dot.imageset/Contents.json":
        #"{"images": [{"filename": "dot.png", "scale": "2x"}]}"#,
      "word.txt": "bundled",
      "V.swift": """
      import Foundation
      import SwiftUI
      let word = try! String(contentsOf: Bundle.main.url(forResource: "word", withExtension: "txt")!, encoding: .utf8)
      #Preview(traits: .sizeThatFitsLayout) {
        HStack(alignment: .top, spacing: 0) {
          Color("Brand").frame(width: 10, height: 10)
          Image(uiImage: UIImage(named: "Dot")!)
          Text(word).font(.custom("Quiet-Bold", size: 10))
          Text("own").font(.custom("NotoSerif-Italic", size: 10))
          Image("Absent")
        }
      }
      """,
    ])
    let green = Bitmap(width: 20, height: 20, pixels: Array(repeating: 0xFF00_FF00, count: 400))
    try shop.write(
      "Assets.xcassets/Dot.imageset/dot.png", PNGEncoder.encode(green, keepsAlpha: false))
    try shop.write(
      "Own.ttf",
      Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/noto/NotoSerif-Italic.ttf")))
    let report = try shop.render()
    let picture = try shop.picture(of: report.shots[0])
    #expect([picture[15, 15], picture[45, 15]] == [0xFF10_66FF, 0xFF00_FF00])
    #expect(report.shots[0].words == ["bundled", "own"])
    #expect(
      report.problems.map(\.message) == [
        "the font 'Quiet-Bold' was not given, so the system font stands in; pass --fonts DIR",
        "no image named 'Absent' in the asset catalogs or files given",
      ])
  }

  @Test func compilesOnlyWhenTheContentChanges() throws {
    let shop = try Workshop([
      "A.swift": "import SwiftUI\n#Preview { Text(word) }", "B.swift": "let word = \"one\"",
    ])
    #expect(try shop.vitrine(["render"] + Workshop.once).didCompile)
    try shop.write("B.swift", Data("let word = \"two\"".utf8))
    #expect(try shop.render().shots[0].words == ["two"])
    try shop.write("B.swift", Data("let word = \"one\"".utf8))
    #expect(try !shop.vitrine(["render"] + Workshop.once).didCompile)
    #expect(try shop.report().shots[0].words == ["one"])
  }

  @Test func usersTextStaysTextInTheGallery() throws {
    let shop = try Workshop([
      "A.swift":
        "import SwiftUI\n#Preview(\"../<b>\\\"x\") { Text(verbatim: \"<script>alert(1)</script>\") }"
    ])
    #expect(try shop.render().shots[0].image == "b-x/large-light.png")
    let page = try shop.read("vitrine-out/index.html")
    #expect(
      page.contains("../&#60;b&#62;&#34;x") && !page.contains("<script>alert")
        && !page.contains("http"))
  }

  @Test func doctorFindsNothingWrong() throws {
    let run = try Workshop().vitrine(["doctor"])
    #expect(
      run.status == 0 && run.output.contains("ok      compiling and drawing\n"), "\(run.output)")
  }
}
