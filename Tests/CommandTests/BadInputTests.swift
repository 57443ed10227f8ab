import Foundation
import Testing

@Suite struct BadInputTests {
  private static let preview: String = "import SwiftUI\n#Preview(\"Greeting\") { Text(\"Hi\") }\n"

  @Test(arguments: [
    (["rendr"], "no command 'rendr'; did you mean 'render'?"),
    (["render", "--famly", "systemSmall"], "no option '--famly'; did you mean '--family'?"),
    (["render", "--family", "small"], "no family 'small'; did you mean 'systemSmall'?"),
    (["render", "--device", "iphone-61"], "no device 'iphone-61'; did you mean 'iPhone 16'?"),
    (
      ["render", "--text-size", "accesibility3"],
      "no text size 'accesibility3'; did you mean 'accessibility3'?"
    ),
    (
      ["render", "--appearance", "sepia"], "no appearance 'sepia'; choose from light, dark, tinted"
    ),
    (["render", "--ios", "17"], "no iOS version '17'; choose from 18, 26"),
    (
      ["render", "--time-zone", "Asia/Tokio"],
      "no time zone 'Asia/Tokio'; did you mean 'Asia/Tokyo'?"
    ),
    (["render", "--locale", "ar_EGG"], "no locale 'ar_EGG'; did you mean 'ar_EG'?"),
    (
      ["render", "--at", "noon"],
      "--at needs 'now' or a time such as 2026-03-03T09:41:00Z, not 'noon'"
    ),
    (
      ["render", "--at", "2026-02-30"],
      "--at needs 'now' or a time such as 2026-03-03T09:41:00Z, not '2026-02-30'"
    ),
    (["render", "--jobs", "0"], "--jobs needs a number from 1 to 256, not '0'"),
    (["render", "--out"], "--out needs a value: --out DIR"),
    (
      ["render", "--out", "Views/Hello.swift"],
      "--out needs a folder, and 'Views/Hello.swift' is a file"
    ),
    (
      ["render", "Views/Helo.swift"],
      "no file or folder 'Views/Helo.swift'; did you mean 'Views/Hello.swift'?"
    ),
    (["render", "Nowhere"], "no file or folder 'Nowhere'"),
    (["render", "Notes"], "no Swift files in 'Notes'"),
    (["render", "--subject", "Greting"], "no subject 'Greting'; did you mean 'Greeting'?"),
    (
      ["render", "Model.swift"],
      "no widgets or previews in 1 Swift file; Vitrine draws a Widget, an App, a #Preview or a PreviewProvider"
    ),
  ])
  func oneClearLine(arguments: [String], message: String) throws {
    let shop = try Workshop([
      "Views/Hello.swift": Self.preview, "Model.swift": "struct Model {}", "Notes/a.txt": "",
    ])
    let run = try shop.vitrine(arguments)
    #expect(run.status == 2 && run.output == "")
    #expect(run.complaints == ["error: \(message)"])
  }

  @Test(arguments: ["\n", "\r\n"])
  func compileErrorPointsAtTheUsersLine(newline: String) throws {
    let lines = [
      "\u{FEFF}import SwiftUI", "#if os(iOS)", "#Preview {", "  Text(greeting)", "}", "#endif",
    ]
    let run = try Workshop(["My Views/A.swift": lines.joined(separator: newline)]).vitrine([
      "render"
    ])
    #expect(run.status == 2)
    #expect(run.complaints.first == "My Views/A.swift:4:8: error: cannot find 'greeting' in scope")
    #expect(
      run.complaints.last == "error: the source does not compile" && !run.errors.contains("staged"))
  }

  @Test func theOutputFolderKeepsWhatVitrineDidNotMake() throws {
    let shop = try Workshop([
      "A.swift": Self.preview, "vitrine-out/Greeting/mine.png": "mine", "site/index.html": "mine",
    ])
    for _ in 1...2 { _ = try shop.render() }
    let run = try shop.vitrine(["render", "--out", "site"])
    #expect(run.status == 2)
    #expect(
      run.complaints == [
        "error: 'site/index.html' was not made by Vitrine and would be replaced; choose another --out"
      ])
    #expect(
      try [shop.read("vitrine-out/Greeting/mine.png"), shop.read("site/index.html")] == [
        "mine", "mine",
      ])
  }

  @Test func aPictureTooLargeIsRefusedAndTheRestDrawn() throws {
    let huge =
      "#Preview(\"Huge\", traits: .fixedLayout(width: 50_000, height: 50_000)) { Color.red }"
    let shop = try Workshop(["A.swift": Self.preview + huge])
    let run = try shop.vitrine(["render"])
    #expect(run.status == 2)
    #expect(
      run.complaints == [
        "error: Huge: the picture would be 150,000 by 150,000 pixels; the limit is 64 million, and 32767 a side"
      ])
    #expect(try shop.report().shots.count == 8)
  }

  @Test func helpAndVersion() throws {
    let shop = try Workshop()
    #expect(try shop.vitrine(["--version"]).output.wholeMatch(of: /vitrine \d+\.\d+\.\d+\n/) != nil)
    let help = try shop.vitrine(["render", "--help"])
    #expect(
      help.status == 0 && help.output.contains("Examples:\n  vitrine render")
        && help.output.contains("--text-size SIZES"))
  }
}
