import TestSupport
import Testing
import VitrineModel

@testable import VitrineFoundation

@MainActor @Suite struct SharedDefaultsTests {
  /// In a test's process, that is not under the user's own home.
  @Test func aGroupsDefaultsAreInItsContainer() throws {
    let group = "group.\(scratchName())"
    let folder = AppGroups.open(group).appending(path: "Library/Preferences")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try PropertyListEncoder().encode(["cups": 3]).write(
      to: folder.appending(path: "\(group).plist"))
    let defaults = try #require(UserDefaults(stockSuiteName: group))
    defer { defaults.removePersistentDomain(forName: group) }
    SharedDefaults.load(group, into: defaults)
    #expect(defaults.integer(forKey: "cups") == 3)
  }
}
