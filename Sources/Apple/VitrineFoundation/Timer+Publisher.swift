public import Combine

extension Timer {
  public final class TimerPublisher: ConnectablePublisher {
    public typealias Output = Date
    public typealias Failure = Never

    /// Dropping it leaves the timer running, which apps rely on.
    private struct Connection: Cancellable {
      let publisher: TimerPublisher

      func cancel() { publisher.timer.with { $0.take() }?.cancel() }
    }

    public let interval: TimeInterval
    public let runLoop: RunLoop
    private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
    /// All connections share it, so `upstream.connect().cancel()` stops an autoconnected timer.
    private let timer: Guarded<(any DispatchSourceTimer)?> = Guarded(nil)

    fileprivate init(interval: TimeInterval, runLoop: RunLoop) {
      (self.interval, self.runLoop) = (interval, runLoop)
    }

    deinit { timer.with { $0 }?.cancel() }

    public func receive<S: Subscriber>(subscriber: S)
    where Failure == S.Failure, Output == S.Input {
      ticks.receive(subscriber: subscriber)
    }

    public func connect() -> any Cancellable {
      timer.with { $0 = $0 ?? startedTimer() }
      return Connection(publisher: self)
    }

    private func startedTimer() -> any DispatchSourceTimer {
      let source = DispatchSource.makeTimerSource()
      source.schedule(deadline: .now() + interval, repeating: max(interval, 0.001))
      source.setEventHandler { [runLoop, ticks] in
        // A tick may still be on its way when the timer is cancelled.
        runLoop.schedule { if !source.isCancelled { ticks.send(Date()) } }
      }
      source.resume()
      return source
    }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
    in mode: RunLoop.Mode, options: RunLoop.SchedulerOptions? = nil
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, runLoop: runLoop)
  }
}
