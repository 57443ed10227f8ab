import Foundation
import VitrineModel

/// Runs the app and its widgets on a phone in the browser, until it is interrupted.
struct ServeCommand {
  let options: Options
  let terminal: Terminal

  func run() throws -> ExitStatus {
    _ = try options.networkMode()
    for path in options.paths { _ = try Project.isFolder(existing: path) }
    let (audience, inbox) = (Audience(), Inbox())
    let simulator = try Simulator(options: options, audience: audience, terminal: terminal)
    let server = try WebServer(port: options.port, audience: audience, inbox: inbox)
    defer { server.stop() }
    let interruptions = [SIGINT, SIGTERM].map { number in
      // Unlike an ignored signal, a handled one is not passed on to the compiler and the workers.
      signal(number) { _ in }
      let source = DispatchSource.makeSignalSource(signal: number)
      source.setEventHandler { inbox.close() }
      source.resume()
      return source
    }
    defer { for source in interruptions { source.cancel() } }

    terminal.say("Phone: http://127.0.0.1:\(server.port)/")
    simulator.start(simulator.runners)
    var lastTick = ContinuousClock.now
    while true {
      switch inbox.next(within: 0.05) {
      case .closed: return .done
      case .nothing: break
      case .input(let input, let done):
        simulator.receive(input)
        done.signal()
      }
      guard .now - lastTick >= .milliseconds(50) else { continue }
      simulator.tick()
      lastTick = .now
    }
  }
}
