import Foundation
import VitrineFoundation
import VitrineHost
import VitrineModel
import VitrineSurroundings
import WorkerHooks

/// The process in which the user's code runs. Only the `vitrine` command starts it.
@main
enum WorkerMain {
  static func main() {
    vitrine_limit_process(WorkerLimits.memory)
    chdir(NSHomeDirectory())
    let isConfined = CommandLine.arguments.contains(WorkerLimits.onlineFlag) || vitrine_go_offline()
    let channel = WorkerChannel()
    Task {
      do {
        guard isConfined else {
          throw Failure("this kernel has no seccomp filters, which keep the app's code offline")
        }
        try await serve(channel)
      } catch {
        channel.send(.problem(Problem(.error, subject: nil, message: "\(error)")))
      }
      _exit(0)
    }
    // App code expects a main run loop, and a main queue that runs on the main thread.
    while true { RunLoop.main.run() }
  }

  @MainActor
  private static func serve(_ channel: WorkerChannel) async throws {
    guard case .load(let setup) = try channel.receive() else { return }
    let surroundings = Surroundings(setup.world)
    surroundings.applyToProcess()
    NetworkGate.mode = setup.network
    _ = URLProtocol.registerClass(NetworkGate.self)
    let library = try AppLibrary(path: setup.app.libraryPath)
    vitrine_trace_crashes(
      WorkerLimits.traceMarker, library.addresses.lowerBound, library.addresses.upperBound)
    let runtime = Runtime(
      start: setup.world.now, timeout: setup.timeout,
      setClock: surroundings.setClock,
      seedRandomness: vitrine_seed_randomness, send: channel.send)
    runtime.skippedCalls = setup.skippedCalls
    let worker = await Worker(library: library, setup: setup, runtime: runtime)
    // Only a live app runs between requests. Elsewhere a trap there would have no subject to blame.
    var isLive = false
    while let request = try isLive ? await channel.next() : channel.receive() {
      if case .phone = request { isLive = true }
      await worker.serve(request)
    }
  }
}
