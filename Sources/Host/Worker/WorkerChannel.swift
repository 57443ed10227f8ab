import Foundation
import Synchronization
import VitrineModel

/// The worker's line to the command.
package final class WorkerChannel: Sendable {
  private let output: Mutex<FileHandle>
  private let input: Mutex<(handle: FileHandle, lines: LineBuffer)>

  /// Takes over standard input and output, so that the app's own `print` and `readLine` miss them.
  package init() {
    output = Mutex(FileHandle(fileDescriptor: fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)))
    input = Mutex(
      (FileHandle(fileDescriptor: fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)), LineBuffer()))
    dup2(STDERR_FILENO, STDOUT_FILENO)
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO)
  }

  /// Nil once the command has no more to say.
  package func receive() throws -> WorkerRequest? {
    try input.withLock { input in
      while true {
        if let request: WorkerRequest = try input.lines.nextMessage() { return request }
        let chunk = input.handle.availableData
        if chunk.isEmpty { return nil }
        input.lines.bytes += chunk
      }
    }
  }

  /// The same, but the app's tasks and timers run while it waits.
  package func next() async throws -> WorkerRequest? {
    try await withCheckedThrowingContinuation { continuation in
      DispatchQueue.global().async { continuation.resume(with: Result { try self.receive() }) }
    }
  }

  package func send(_ event: WorkerEvent) {
    do {
      let line = try LineBuffer.line(of: event)
      try output.withLock { try $0.write(contentsOf: line) }
    } catch {
      // The command has gone, and there is nobody to tell.
      _exit(1)
    }
  }
}
