internal import Synchronization
internal import VitrineModel

/// Keeps an App Group's defaults in its container, as iOS does, where other processes find them.
package enum SharedDefaults {
  private struct Values: @unchecked Sendable {
    var all: [String: Any]

    init(_ all: [String: Any]?) { self.all = all ?? [:] }

    /// The keys whose values differ, or that only one of the two has.
    func differences(from other: Values) -> [String] {
      Set(all.keys).union(other.all.keys).filter {
        NSArray(array: all[$0].map { [$0] } ?? [])
          != NSArray(array: other.all[$0].map { [$0] } ?? [])
      }
    }
  }

  /// What each suite in use held when it was last in step with its file.
  private static let known: Mutex<[String: Values]> = Mutex([:])

  /// Saves this process's changes, and takes in those of the others.
  package static func synchronize() {
    UserDefaults.standard.synchronize()
    for (group, before) in known.withLock({ $0 }) {
      guard var merged = stored(for: group) else { continue }
      let own = Values(UserDefaults.standard.persistentDomain(forName: group))
      let changed = own.differences(from: before)
      for key in changed { merged.all[key] = own.all[key] }
      if !changed.isEmpty { store(merged, for: group) }
      if !merged.differences(from: own).isEmpty {
        UserDefaults.standard.setPersistentDomain(merged.all, forName: group)
      }
      known.withLock { [merged] in $0[group] = merged }
    }
  }

  static func load(_ group: String, into defaults: UserDefaults) {
    _ = AppGroups.open(group)
    guard known.withLock({ $0[group] == nil }) else { return }
    for (key, value) in stored(for: group)?.all ?? [:] { defaults.set(value, forKey: key) }
    let loaded = Values(defaults.persistentDomain(forName: group))
    known.withLock { $0[group] = loaded }
  }

  private static func file(of group: String) -> URL {
    ScratchHome.container(of: group, in: ScratchHome.current).appending(
      path: "Library/Preferences/\(group).plist")
  }

  /// Nil if the file is there and cannot be read.
  private static func stored(for group: String) -> Values? {
    guard let data = try? Data(contentsOf: file(of: group)) else { return Values(nil) }
    let values =
      (try? PropertyListSerialization.propertyList(from: data, format: nil)) as? [String: Any]
    if values == nil { Approximation.unreadableAsset.note("\(group).plist is not a property list") }
    return values.map(Values.init)
  }

  private static func store(_ values: Values, for group: String) {
    let file = file(of: group)
    do {
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try PropertyListSerialization.data(fromPropertyList: values.all, format: .binary, options: 0)
        .writeWhole(to: file.path)
    } catch {
      Approximation.ignored.note("a change to the defaults of \(group), which could not be saved,")
    }
  }
}
