import Foundation

extension Data {
  /// Writes beside the file and renames, so that a kill or a full disk leaves no half of one.
  ///
  /// Foundation's atomic write also waits for the disk, which costs more than drawing a picture.
  /// `run` keeps two runs that write the same file apart.
  package func writeWhole(to path: String, run: pid_t = getpid()) throws(Failure) {
    let partial = "\(path).\(run).partial"
    let file = open(partial, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
    let isWritten =
      file >= 0 && (try? FileHandle(fileDescriptor: file).write(contentsOf: self)) != nil
    if file >= 0, close(file) == 0, isWritten, rename(partial, path) == 0 { return }
    let reason = String(cString: strerror(errno))
    unlink(partial)
    throw Failure("cannot write \(path): \(reason)")
  }
}
