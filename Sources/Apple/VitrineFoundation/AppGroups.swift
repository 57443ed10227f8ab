internal import Synchronization
internal import VitrineModel

/// The containers that an app shares with its extensions, laid out as on a phone.
package enum AppGroups {
  /// Whether each group that the app has opened held anything at the time.
  private static let opened: Mutex<[String: Bool]> = Mutex([:])

  /// The groups that the app has opened and found empty.
  package static var foundEmpty: [String] {
    opened.withLock { $0.filter { !$0.value }.keys.sorted() }
  }

  static func open(_ group: String) -> URL {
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
    if let suitename { SharedDefaults.load(suitename, into: self) }
  }

  public func value(forKey key: String) -> Any? { object(forKey: key) }
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
