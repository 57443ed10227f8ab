internal import Synchronization
internal import VitrineModel

/// The containers that an app shares with its extensions, laid out as on a phone.
package enum AppGroups {
  /// Whether each group that the app has opened held anything at the time.
  private static let opened: Mutex<[String: Bool]> = Mutex([:])
  private static let loadedSuites: Mutex<Set<String>> = Mutex([])

  /// The groups that the app has opened and found empty.
  package static var foundEmpty: [String] {
    opened.withLock { $0.filter { !$0.value }.keys.sorted() }
  }

  fileprivate static func open(_ group: String) -> URL {
    let container = ScratchHome.container(of: group, in: ScratchHome.current)
    let isSeeded = opened.withLock { opened in
      let isSeeded = opened[group] ?? FileManager.default.fileExists(atPath: container.path)
      opened[group] = isSeeded
      return isSeeded
    }
    if !isSeeded {
      try? FileManager.default.createDirectory(at: container, withIntermediateDirectories: true)
      Approximation.emptySharedData.note(group)
    }
    return container
  }

  fileprivate static func load(_ group: String, into defaults: UserDefaults) {
    let file = open(group).appending(path: "Library/Preferences/\(group).plist")
    loadedSuites.withLock { loaded in
      guard loaded.insert(group).inserted, let data = try? Data(contentsOf: file) else { return }
      guard
        let values = (try? PropertyListSerialization.propertyList(from: data, format: nil))
          as? [String: Any]
      else { return Approximation.unreadableAsset.note("\(group).plist is not a property list") }
      for (key, value) in values { defaults.set(value, forKey: key) }
    }
  }
}

extension FileManager {
  public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
    AppGroups.open(groupIdentifier)
  }
}

extension UserDefaults {
  @_disfavoredOverload
  public convenience init?(suiteName suitename: String?) {
    self.init(stockSuiteName: suitename)
    if let suitename { AppGroups.load(suitename, into: self) }
  }

  public func value(forKey key: String) -> Any? { object(forKey: key) }
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
