import Foundation
import VitrineModel

/// Runs the app and its widgets on a phone in the browser, until it is killed. Everything is saved
/// as it changes, so there is nothing to do at the end.
struct ServeCommand {
  let options: Options
  let terminal: Terminal

  func run() throws -> Never {
    _ = try options.networkMode()
    for path in options.paths { _ = try Disk.isFolder(existing: path) }
    let (audience, inbox) = (Audience(), Inbox())
    let simulator = try Simulator(options: options, audience: audience, terminal: terminal)
    let server = try WebServer(port: options.port, audience: audience, inbox: inbox)
    terminal.say("Phone: http://127.0.0.1:\(server.port)/")
    simulator.start(simulator.runners)
    var lastTick = ContinuousClock.now
    while true {
      if let (input, done) = inbox.next(within: 0.05) {
        simulator.receive(input)
        done.signal()
      }
      guard .now - lastTick >= .milliseconds(50) else { continue }
      simulator.tick()
      lastTick = .now
    }
  }
}
