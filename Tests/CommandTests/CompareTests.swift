import Foundation
import Testing
import VitrineEngine
import VitrineModel

@Suite struct CompareTests {
  private let shop: Workshop

  init() throws { shop = try Workshop(["A.swift": cardSource("Bill", top: 10)]) }

  private func writeScreenshot(width: Int, height: Int) throws {
    try shop.write(
      "phone.png", PNGEncoder.encode(Bitmap(width: width, height: height), keepsAlpha: false))
  }

  @Test func aTextThatIsElsewhereOnThePhoneIsNamed() throws {
    let phone = try Workshop(["A.swift": cardSource("Bill", top: 12)])
    let screenshot = phone.folder.appending(
      path: "vitrine-out/\(try phone.render().shots[0].image)"
    ).path
    let run = try shop.vitrine(["compare", "--screenshot", screenshot])
    #expect(run.status == 0)
    #expect(
      run.output.replacing(/, [0-9.]+% of pixels/, with: "") == """
        compared Bill/large-light.png
                   “Total due today” fits best 2 pt down (A.swift:3)
        The picture fits the screenshot best at (0, 0) pt. Of its texts and images, 0 of 1 fit best where Vitrine put them.
        Gallery: vitrine-out/index.html

        """)
    #expect(
      try shop.files(in: "vitrine-out/Bill").keys.sorted()
        == ["difference.png", "overlay.png", "png", "screenshot.png"].map { "large-light.\($0)" })
    #expect(
      try shop.vitrine(["compare", "--screenshot", screenshot, "--tolerance", "0.5"]).status == 1)
  }

  @Test(
    arguments: [
      (
        750, 1334, [],
        "the screenshot is 750 × 1334 pixels, which is not the screen of iPhone 16; try --device 'iPhone SE (3rd generation)'"
      ),
      (
        100, 200, [],
        "the screenshot is 100 × 200 pixels, smaller than the picture's 480 × 180; use the original file, and --device for its phone"
      ),
      (
        480, 180, ["--appearance", "light,dark"],
        "a screenshot shows one picture, and the options give 2 (Bill/large-light.png, Bill/large-dark.png); choose with --subject, --family and the like"
      ),
    ] as [(Int, Int, [String], String)]) func whatCannotBeLaidOverIsRefused(
      width: Int, height: Int, options: [String], message: String
    ) throws
  {
    try writeScreenshot(width: width, height: height)
    let run = try shop.vitrine(["compare", "--screenshot", "phone.png"] + options)
    #expect(run.status == 2 && run.complaints == ["error: \(message)"])
  }
}
