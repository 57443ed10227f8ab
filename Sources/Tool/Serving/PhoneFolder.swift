import Foundation
import VitrineModel

/// Where the phone and its apps keep their data: the user's `--data` folder, or a scratch one
/// that a later run clears away.
final class PhoneFolder {
  private let url: URL
  private let scratch: CacheLease
  private let lock: FileHandle

  private var file: String { url.appending(path: "phone.json").path }

  init(at typed: String?) throws {
    scratch = try BuildCache().makeScratchFolder()
    url = typed.map { URL(filePath: $0).absoluteURL } ?? scratch.folder
    try FileManager.default.createDirectory(
      at: url.appending(path: "AppGroups"), withIntermediateDirectories: true)
    lock = FileHandle(fileDescriptor: open(url.path, O_RDONLY | O_CLOEXEC), closeOnDealloc: true)
    guard typed == nil || flock(lock.fileDescriptor, LOCK_EX | LOCK_NB) == 0 else {
      throw Failure("another 'vitrine serve' is using '\(typed ?? "")'")
    }
  }

  /// Where workers put a picture for the command to pick up.
  func picturePath(_ number: Int) -> String { scratch.folder.appending(path: "\(number).png").path }

  /// Each process has a home of its own, as on a phone, and all share the App Groups.
  func home(named name: String) throws -> URL {
    let home = url.appending(path: name)
    let groups = home.appending(path: "AppGroups").path
    try FileManager.default.createDirectory(at: home, withIntermediateDirectories: true)
    if !FileManager.default.fileExists(atPath: groups) {
      try FileManager.default.createSymbolicLink(
        atPath: groups, withDestinationPath: "../AppGroups")
    }
    return home
  }

  /// Nil if none has been saved. One that cannot be read is an error, so that it is never replaced.
  func savedPhone() throws -> Phone? {
    FileManager.default.fileExists(atPath: file) ? try Phone(contentsOf: file) : nil
  }

  func save(_ phone: Phone) throws { try phone.write(to: file) }
}
