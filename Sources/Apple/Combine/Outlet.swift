/// Where a running publisher puts its events. It passes on nothing once it has closed.
package final class Outlet<Output, Failure: Error>: Sendable {
  private struct Open {
    let value: (Output) -> Void
    let completion: (Subscribers.Completion<Failure>) -> Void
    var cleanUps: [() -> Void] = []
  }

  private let state: Guarded<Open?>

  init(
    value: @escaping (Output) -> Void,
    completion: @escaping (Subscribers.Completion<Failure>) -> Void
  ) {
    state = Guarded(Open(value: value, completion: completion))
  }

  var isOpen: Bool { state.with { $0 != nil } }

  package func send(_ value: Output) { state.with { $0?.value }?(value) }

  package func finish(_ completion: Subscribers.Completion<Failure>) {
    guard let open = state.with({ $0.take() }) else { return }
    open.completion(completion)
    for cleanUp in open.cleanUps { cleanUp() }
  }

  package func finish(with result: Result<Output, Failure>) {
    switch result {
    case .success(let value):
      send(value)
      finish(.finished)
    case .failure(let error):
      finish(.failure(error))
    }
  }

  func close() {
    for cleanUp in state.with({ $0.take() })?.cleanUps ?? [] { cleanUp() }
  }

  package func onClose(_ cleanUp: @escaping () -> Void) {
    if state.with({ $0?.cleanUps.append(cleanUp) }) == nil { cleanUp() }
  }

  /// Runs `upstream` until it ends or this outlet closes.
  func listen<P: Publisher>(
    to upstream: P, value: @escaping (P.Output) -> Void,
    completion: @escaping (Subscribers.Completion<P.Failure>) -> Void
  ) {
    let inlet = Outlet<P.Output, P.Failure>(value: value, completion: completion)
    onClose(inlet.close)
    if inlet.isOpen { AnyPublisher(upstream).start(inlet) }
  }

  func relay(_ upstream: some Publisher<Output, Failure>) {
    listen(to: upstream, value: send, completion: finish)
  }
}
