import Foundation
import Testing

@Suite struct SettingsTests {
  private static let trips: String = Workshop.repository.path + "/Tests/Fixtures/AppIntentWidget"
  private static let shelf: String = Workshop.repository.path + "/Tests/Fixtures/SiriIntentWidget"

  private func words(_ project: String, _ settings: String...) throws -> [String] {
    try Workshop().render([project] + Workshop.once + settings.flatMap { ["--set", $0] }).shots
      .flatMap(\.words)
  }

  @Test func appIntentDefaultsAndChoices() throws {
    #expect(try words(Self.trips) == ["Oslo [Oslo] walk - 1 false", "Oslo [Oslo] walk - 1 false"])
    #expect(
      try words(
        Self.trips, "home=Rome", "stops=lim,Oslo", "mode=Train", "line=Rome 2", "bags=0",
        "returns=yes") == [
          "Rome [Lima] train Rome 2 0 true", "Rome [Lima+Oslo] train Rome 2 0 true",
        ])
  }

  @Test func intentDefinitionDefaultsAndChoices() throws {
    #expect(try words(Self.shelf) == ["[Atlas] title false 3 -", "[Atlas+Botany] title false 3 -"])
    #expect(
      try words(
        Self.shelf, "books=Chess,atlas,botany", "order=default", "showsCount=true", "count=5",
        "room=study") == [
          "[Chess] default true 5 Study", "[Chess+Atlas+Botany] default true 5 Study",
        ])
  }

  @Test func listShowsThem() throws {
    let output = try Workshop().vitrine(["list", Self.shelf]).output
    #expect(
      output.hasSuffix(
        """
          shelf  systemSmall, systemMedium
            --set books=       “Books”, list of LBBook; 1 for systemSmall, 4 for systemMedium; one of atlas, botany, chess; default atlas,botany
            --set order=       “Order”, LBOrder; one of title (By "Title"), default; default title
            --set showsCount=  “Show Count”, boolean; default false
            --set count=       “Count”, integer from 1 to 5; default 3; only when showsCount is true
            --set room=        “Room”, text; one of Hall, Study

        """), "\(output)")
    #expect(
      try Workshop().vitrine(["list", Self.trips]).output.contains(
        "“Line”, text; one of Oslo 1, Oslo 2; only when mode is train\n"))
  }

  @Test(arguments: [
    (trips, "bag=2", "no setting 'bag'; choose from home, stops, mode, line, bags, returns"),
    (trips, "mode=fly", "trip: 'mode' cannot be 'fly'; choose from walk (On Foot), train"),
    (trips, "home=Bern", "trip: 'home' cannot be 'Bern'; choose from osl (Oslo), rom (Rome)"),
    (trips, "bags=10", "trip: 'bags' cannot be '10'; give a whole number from 0 to 9"),
    (trips, "stops=osl,rom,lim,osl", "trip: 'stops' takes at most 3, not 4"),
    (trips, "line=Oslo 1", "trip: 'line' can be set only when mode is train"),
    (shelf, "showsCount=maybe", "shelf: 'showsCount' cannot be 'maybe'; give true or false"),
    (shelf, "count=2", "shelf: 'count' can be set only when showsCount is true"),
    (shelf, "room=Attic", "shelf: 'room' cannot be 'Attic'; choose from Hall, Study"),
  ])
  func aWrongNameOrValueListsTheValidOnes(project: String, setting: String, message: String) throws
  {
    let run = try Workshop().vitrine(["render", project, "--set", setting] + Workshop.once)
    #expect(run.status == 2 && run.complaints == ["error: \(message)"])
  }

  @Test func changingASettingReloads() throws {
    let report = try Workshop().timeline(
      Self.trips, "--family", "systemSmall", "--steps", "wait 2h; set bags=4"
    ).report
    #expect(report.timelines[0].reloadWords == ["09:41 added", "11:41 settings"])
    #expect(
      report.shots.flatMap(\.words) == ["Oslo [Oslo] walk - 1 false", "Oslo [Oslo] walk - 4 false"])
  }

  @Test(arguments: [
    ("</plist>", "", "it is not a whole property list"),
    (
      "\t<key>INTypes</key>", "<<<<<<< ours\n\t<key>INTypes</key>",
      "it has unresolved merge markers at line 139"
    ),
    (
      "<key>INTypes</key>", "<key>Other</key>",
      "'books' is of the type 'Book', which it does not define"
    ),
    (
      "<string>room</string>", "<string>a; b</string>",
      "'a; b' cannot be the name of a class or a property"
    ),
  ])
  func aBrokenDefinitionIsNamedWithItsCause(original: String, replacement: String, cause: String)
    throws
  {
    let whole = try String(contentsOfFile: Self.shelf + "/Shelf.intentdefinition", encoding: .utf8)
    let broken =
      replacement.isEmpty ? String(whole.prefix(900)) : whole.replacing(original, with: replacement)
    let run = try Workshop(["A.swift": "", "Shelf.intentdefinition": broken]).vitrine(["render"])
    #expect(
      run.status == 2 && run.complaints == ["error: cannot use 'Shelf.intentdefinition': \(cause)"])
  }
}
