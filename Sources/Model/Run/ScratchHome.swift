import Foundation

/// The layout of the folder that a worker has for a home.
package enum ScratchHome {
  /// A worker is started in one. A test's process makes its own, to spare the user's real home.
  package static let current: URL = {
    if let home = ProcessInfo.processInfo.environment["CFFIXED_USER_HOME"] {
      return URL(filePath: home)
    }
    var template = Array(
      "\(FileManager.default.temporaryDirectory.path)/vitrine-XXXXXX".utf8CString)
    let made = template.withUnsafeMutableBufferPointer {
      mkdtemp($0.baseAddress!).map { String(cString: $0) }
    }
    guard let made else {
      preconditionFailure("cannot make a temporary folder")
    }
    atexit { try? FileManager.default.removeItem(at: ScratchHome.current) }
    return URL(filePath: made)
  }()

  package static var bundles: URL { current.appending(path: "Bundles") }

  package static func container(of appGroup: String, in home: URL) -> URL {
    // The suffix and the escaping keep any name, even "..", inside the folder.
    let name = appGroup.replacing("/", with: "%2F") + ".container"
    return home.appending(path: "AppGroups").appending(path: name, directoryHint: .isDirectory)
  }
}
