import VitrineModel

/// Runs widgets through simulated time.
struct TimelineCommand {
  let options: Options
  let terminal: Terminal

  private static let mostIntervals: Double = 10_000

  func run() throws -> ExitStatus {
    let simulation = options.simulation
    guard options.script.waitingTime < simulation.duration else {
      throw Failure("the steps wait past the end of the run; raise --for")
    }
    guard simulation.duration / (simulation.interval ?? .infinity) <= Self.mostIntervals else {
      throw Failure(
        "--every would draw more than \(Int(Self.mostIntervals)) moments; raise it, or lower --for")
    }
    guard !simulation.isStack || options.share == nil else {
      throw Failure("--stack needs all of its widgets, so it does not go with --shard")
    }
    return try Job(options: options, simulation: simulation, terminal: terminal).run { report in
      let words = TimelineWords(report: report, clock: WallClock(zone: options.timeZone))
      for timeline in report.timelines {
        terminal.say("\(words.heading(of: timeline))\n\(words.events(of: timeline))\n")
      }
      if !report.stack.isEmpty { terminal.say("Smart Stack\n\(words.rotations)\n") }
    }
  }
}
