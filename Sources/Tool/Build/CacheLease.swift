import Foundation
import VitrineModel

/// A hold on a folder of the cache, which keeps it from being pruned. The kernel lets go of it if
/// the run is killed.
final class CacheLease {
  let folder: URL
  private let descriptor: Int32

  /// Waits for other holders if it `isExclusive`.
  init(_ folder: URL, isExclusive: Bool = false) throws(Failure) {
    self.folder = folder
    descriptor = open(folder.path, O_RDONLY | O_CLOEXEC)
    futimens(descriptor, nil)
    guard flock(descriptor, isExclusive ? LOCK_EX : LOCK_SH) == 0 else {
      throw Failure("cannot lock \(folder.path)")
    }
  }

  deinit {
    futimens(descriptor, nil)
    close(descriptor)
  }

  /// False if it is held.
  static func removeUnlessHeld(_ folder: URL) -> Bool {
    let descriptor = open(folder.path, O_RDONLY | O_CLOEXEC)
    defer { close(descriptor) }
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else { return false }
    // Renamed first, so that a kill cannot leave half of an entry under its key.
    let doomed = folder.appendingPathExtension("old")
    try? FileManager.default.removeItem(at: rename(folder.path, doomed.path) == 0 ? doomed : folder)
    return true
  }
}
