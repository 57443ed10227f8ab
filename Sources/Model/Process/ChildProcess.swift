internal import CGLib
import Foundation

/// A running program with pipes to and from it. It ends when this process does, however that ends.
///
/// Foundation's `Process` leaves its children running after Ctrl-C, and polls for their end.
package final class ChildProcess {
  package enum Ending: Equatable {
    case exited(Int32)
    case killed(signal: Int32)

    package var isSuccess: Bool { self == .exited(0) }
  }

  package let input: FileHandle
  /// The most memory that it held, in bytes. Known once it has ended.
  package private(set) var peakMemory: UInt64 = 0
  private let identifier: pid_t
  /// The reading ends of standard output and standard error, until they close.
  private var pipes: [pollfd]
  private var ending: Ending?

  /// Leads the process group of all children. Its input closes when this process ends, even by
  /// SIGKILL, and it then interrupts the group, on which the compiler stops its own children too.
  nonisolated(unsafe) private static let keeper: Result<ChildProcess, Failure> = Result {
    () throws(Failure) in
    try ChildProcess("/bin/sh", ["-c", "read _; kill -s INT 0"], environment: [:], group: 0)
  }

  /// `program` is a path, or a name to look for in `PATH`.
  package convenience init(
    _ program: String, _ arguments: [String],
    environment: [String: String] = ProcessInfo.processInfo.environment
  ) throws(Failure) {
    try self.init(program, arguments, environment: environment, group: Self.keeper.get().identifier)
  }

  private init(
    _ program: String, _ arguments: [String], environment: [String: String], group: pid_t
  ) throws(Failure) {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    let ends = (0...2).map { (stream: Int32) -> (ours: Int32, theirs: Int32) in
      var pair: [Int32] = [-1, -1]
      g_unix_open_pipe(&pair, FD_CLOEXEC, nil)
      let ends = stream == STDIN_FILENO ? (pair[1], pair[0]) : (pair[0], pair[1])
      posix_spawn_file_actions_adddup2(&actions, ends.1, stream)
      return ends
    }
    let argv = ([program] + arguments).map { strdup($0) }
    let envp = environment.map { strdup("\($0)=\($1)") }
    defer { for string in argv + envp { free(string) } }
    // A child would inherit the signals that Dispatch's threads block, and that a shell ignores.
    var (attributes, noSignals, interrupt) = (posix_spawnattr_t(), sigset_t(), sigset_t())
    sigaddset(&interrupt, SIGINT)
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setsigdefault(&attributes, &interrupt)
    posix_spawnattr_setpgroup(&attributes, group)
    posix_spawnattr_setflags(
      &attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP))
    var identifier: pid_t = 0
    let status = posix_spawnp(
      &identifier, program, &actions, &attributes, argv + [nil], envp + [nil])
    for end in ends { close(end.theirs) }
    guard status == 0 else {
      for end in ends { close(end.ours) }
      throw Failure("cannot run \(program): \(String(cString: strerror(status)))")
    }
    self.identifier = identifier
    input = FileHandle(fileDescriptor: ends[0].ours, closeOnDealloc: true)
    pipes = ends.dropFirst().map { pollfd(fd: $0.ours, events: Int16(POLLIN), revents: 0) }
  }

  deinit {
    send(signal: SIGKILL)
    wait()
    for pipe in pipes where pipe.fd >= 0 { close(pipe.fd) }
  }

  /// Runs a program to its end.
  package static func run(
    _ program: String, _ arguments: [String]
  ) throws(Failure) -> (ending: Ending, output: Data, errors: Data) {
    let child = try ChildProcess(program, arguments)
    try? child.input.close()
    var (output, errors) = (Data(), Data())
    while child.isOpen { child.read(output: &output, errors: &errors) }
    return (child.wait(), output, errors)
  }

  /// Whether there may be more to read.
  package var isOpen: Bool { pipes.contains { $0.fd >= 0 } }

  /// Waits until the program writes something or `timeout` passes, and appends what it wrote.
  package func read(output: inout Data, errors: inout Data, timeout: Duration? = nil) {
    let milliseconds = timeout.map {
      Int32(($0 / .milliseconds(1)).clamped(to: 0...1e9).rounded(.up))
    }
    guard poll(&pipes, nfds_t(pipes.count), milliseconds ?? -1) > 0 else { return }
    drain(0, into: &output)
    drain(1, into: &errors)
  }

  package func send(signal: Int32) {
    if ending == nil { kill(identifier, signal) }
  }

  @discardableResult
  package func wait() -> Ending {
    if let ending { return ending }
    var (status, usage): (Int32, rusage) = (0, rusage())
    while wait4(identifier, &status, 0, &usage) < 0, errno == EINTR {}
    peakMemory = UInt64(usage.ru_maxrss) << 10
    let result: Ending =
      status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .killed(signal: status & 0x7F)
    ending = result
    return result
  }

  private func drain(_ index: Int, into data: inout Data) {
    guard pipes[index].revents != 0 else { return }
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
      let count = Glibc.read(pipes[index].fd, buffer.baseAddress, buffer.count)
      if count > 0 {
        data.append(buffer.baseAddress!, count: count)
      } else if count == 0 || errno != EINTR {
        close(pipes[index].fd)
        pipes[index].fd = -1
      }
    }
  }
}
