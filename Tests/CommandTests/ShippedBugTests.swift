import Foundation
import Testing

/// Kinds of bug that real apps have shipped, each in a widget that has no other.
@Suite struct ShippedBugTests {
  private let bugs: String = Workshop.repository.appending(path: "Tests/Fixtures/ShippedBugs").path

  private func messages(_ arguments: String...) throws -> [String] {
    try Workshop().audit([bugs] + arguments).report.findings.map {
      "\($0.subject): \($0.message) [\($0.rule)]"
    }.sorted()
  }

  @Test func eachIsCaughtAndNothingElse() throws {
    // What these two cost varies from run to run.
    let (measured, all) = (
      ["Hungry", "Sluggish"], try messages("--text-size", "large", "--timeout", "60")
    )
    #expect(
      all.filter { measured.contains(where: $0.hasPrefix) }.map {
        $0.replacing(/[0-9]+/, with: "N")
      } == [
        "Hungry: getTimeline uses N MB, and iOS ends an extension at N [memory-limit]",
        "Sluggish: getTimeline takes N seconds [slow-provider]",
      ])
    #expect(
      all.filter { !measured.contains(where: $0.hasPrefix) } == [
        "BareState: it has no container background, so a phone shows Apple's notice in its place [missing-container-background]",
        "BlackInTheDark: “82%” has a contrast of 1.2:1 (#000000 on #1C1C1E), and needs 4.5:1, at large (dark) [low-contrast]",
        "BlankCover: the image “Cover” becomes a blank shape (tinted) [lost-when-tinted]",
        "BlankFace: “🙂” becomes a blank shape (tinted) [lost-when-tinted]",
        "CollidingCovers: “A very long album title” overlaps “Short”, at large [overlap]",
        "DeafButton: a button with no intent does nothing in a widget [dead-link]",
        "EveryMinute: a timeline has 1440 entries, 1 minute apart [dense-timeline]",
        "FilledShape: “Go” takes the colour of what is behind it (tinted) [lost-when-tinted]",
        "HugeArtwork: the image “Artwork” has 1536 by 2039 pixels; past 1047833, iOS keeps the widget's old content [image-too-large]",
        "KeptHeart: “❤️” keeps only its outline (tinted) [lost-when-tinted]",
        "LinkOnTheLockScreen: the link to file:///card does nothing in this family [dead-link]",
        "LongName: the name “Your most recently used loyalty cards” is cut in the gallery and on its settings sheet, where about 19 and 25 characters fit [name-truncated]",
        "PastSunset: a countdown reaches zero, and then counts up for 16 hours before the next entry [stale-timeline]",
        "Scroller: iOS does not show a ScrollView in a widget [unsupported-view]",
        "Spendthrift: it reloads every 5 minutes, which spends the day's budget of 70 in 5.9 hours [reload-budget]",
        "WhiteOnWhite: the image “play.fill” takes the colour of what is behind it (tinted) [lost-when-tinted]",
        "YesterdaysAgenda: “Tue” still shows 9.7 hours after midnight, when a reload gives “Wed” [stale-timeline]",
      ])
  }

  @Test func someTakeLargeText() throws {
    #expect(
      try messages("--subject", "LostHeadline,PushedOut,Shaved,Sound", "--appearance", "light") == [
        "LostHeadline: “Harbour bridge reopens after repairs” is cut to “Harbour bridge reopens…”, from accessibility1 on [text-truncated]",
        "PushedOut: “Up” runs off the edge of the widget, from xxxLarge on [text-clipped]",
        "Shaved: “Sign” is cut by a clip around it, from xxxLarge on [text-clipped]",
      ])
  }

  @Test func someTakeAnotherDeviceSettingOrLanguage() throws {
    #expect(
      try messages(
        "--subject", "NarrowOnPad", "--text-size", "xLarge", "--device",
        "iPhone 16,iPad mini 8.3-inch") == [
          "NarrowOnPad: “Open a new private tab right now” is cut to “Open a new private tab right n…”, at xLarge (iPad mini 8.3-inch) [text-truncated]"
        ])
    #expect(
      try messages(
        "--subject", "TooBold,MirrorImage", "--text-size", "large", "--bold-text", "--locale",
        "he_IL") == [
          "MirrorImage: “12” is drawn mirrored [mirrored-text]",
          "TooBold: “5.8 mmol/L fell” is cut to “5.8 mmol/L f…”, at large [text-truncated]",
        ])
  }
}
