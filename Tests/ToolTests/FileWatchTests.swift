import Testing

@testable import VitrineTool

@Suite struct FileWatchTests {
  @Test(arguments: [("Kept/phone.json", false), ("menu.json", true), ("A.swift", true)])
  func thePhonesOwnDataIsNoEdit(file: String, isEdit: Bool) throws {
    let app = ProjectFixture()
    try app.write(["A.swift": "", "menu.json": "", "Kept/phone.json": ""])
    var watch = FileWatch(
      project: try app.open(), paths: [app.folder], dataFolder: app.folder.joining("Kept"))
    try app.write([file: "{}"])
    #expect(watch.hasChanged() == isEdit)
  }
}
