import Foundation
import VitrineModel

/// One worker. Unless it is given a home, it has a scratch one that goes when it does.
final class WorkerProcess {
  private let scratch: CacheLease
  private let library: CacheLease
  private let child: ChildProcess
  private let timeout: Double
  private let echo: ((String) -> Void)?
  private var events: LineBuffer = LineBuffer()
  private var log: Data = Data()
  private var step: WorkerStep?

  /// Allowed beyond the deadline, so that a worker that is only waiting can say so itself.
  private static let grace: Duration = .seconds(1)
  /// For Vitrine's own start, which may include scanning fonts for the first time.
  private static let startTime: Duration = .seconds(120)
  private static let logLimit: Int = 64 << 10

  /// `echo` hears what the app prints.
  init(
    executable: String, setup: WorkerSetup, home: URL?, appGroups: [String: String],
    echo: ((String) -> Void)?
  ) throws {
    timeout = setup.timeout
    self.echo = echo
    library = try CacheLease(URL(filePath: setup.app.libraryPath).deletingLastPathComponent())
    scratch = try BuildCache().makeScratchFolder()
    try Self.furnish(home ?? scratch.folder, appGroups: appGroups)
    let folder = (home ?? scratch.folder).path
    // The user's environment may hold secrets, and would make runs differ.
    let isOnline = setup.network.opensSockets
    let inherited = ProcessInfo.processInfo.environment.filter {
      $0.key == "PATH" || $0.key == "LD_LIBRARY_PATH"
        || isOnline && ($0.key.lowercased().hasSuffix("_proxy") || $0.key.hasPrefix("SSL_CERT_"))
    }
    let own = [
      "HOME": folder, "CFFIXED_USER_HOME": folder, "TMPDIR": folder + "/tmp",
      "TZ": setup.world.timeZone, "SWIFT_DETERMINISTIC_HASHING": "1",
      "SWIFT_BACKTRACE": "enable=no",
      // Each picture frees many small objects that the next one needs again. With a larger count,
      // the threads that only free them would hoard tens of megabytes.
      "GLIBC_TUNABLES": "glibc.malloc.tcache_count=128",
      UserCache.variable: UserCache.folder.path,
    ]
    child = try ChildProcess(
      executable, isOnline ? [WorkerLimits.onlineFlag] : [],
      environment: inherited.merging(own) { $1 })
    try send(.load(setup))
  }

  deinit {
    child.send(signal: SIGKILL)
    child.wait()
    try? FileManager.default.removeItem(at: scratch.folder)
  }

  func send(_ request: WorkerRequest) throws {
    let line = try LineBuffer.line(of: request)
    // If the worker has died, the next event says how.
    try? child.input.write(contentsOf: line)
  }

  /// Throws a `Crash` if the worker dies, or falls silent for longer than the deadline.
  func nextEvent() throws -> WorkerEvent {
    let deadline =
      ContinuousClock.now + (step == nil ? Self.startTime : .seconds(timeout) + Self.grace)
    while true {
      if let event: WorkerEvent = try events.nextMessage() {
        if case .began(let began) = event { step = began }
        return event
      }
      guard child.isOpen else { throw crash(missedDeadline: nil) }
      guard ContinuousClock.now < deadline else {
        // This signal makes it say where it is stuck.
        child.send(signal: SIGQUIT)
        let end = ContinuousClock.now + Self.grace
        while child.isOpen, ContinuousClock.now < end { read(until: end) }
        throw crash(missedDeadline: timeout)
      }
      read(until: deadline)
    }
  }

  private func read(until deadline: ContinuousClock.Instant) {
    var printed = Data()
    child.read(output: &events.bytes, errors: &printed, timeout: deadline - .now)
    guard !printed.isEmpty else { return }
    echo?(String(decoding: printed, as: UTF8.self))
    log = Data((log + printed).suffix(Self.logLimit))
  }

  private func crash(missedDeadline: Double?) -> Crash {
    child.send(signal: SIGKILL)
    return Crash(
      step: step, ending: child.wait(), peakMemory: child.peakMemory,
      missedDeadline: missedDeadline,
      log: String(decoding: log, as: UTF8.self))
  }

  /// What is there already is left as it is.
  private static func furnish(_ home: URL, appGroups: [String: String]) throws {
    let files = FileManager.default
    for name in ["tmp", "Documents", "AppGroups"]
    where !Disk.isFolder(home.appending(path: name).path) {
      try files.createDirectory(at: home.appending(path: name), withIntermediateDirectories: false)
    }
    for (group, seed) in appGroups {
      let container = ScratchHome.container(of: group, in: home)
      guard !files.fileExists(atPath: container.path) else { continue }
      // Links are followed, so that nothing in the copy leads back to the user's files.
      let copy = try ChildProcess.run(
        "cp", ["-RL", "--no-preserve=mode", "--", seed, container.path])
      guard copy.ending.isSuccess else {
        try? files.removeItem(at: container)
        throw Failure("cannot copy '\(Terminal.shortened(seed))' for the App Group \(group)")
      }
    }
  }
}
