public protocol ConnectablePublisher<Output, Failure>: Publisher {
  func connect() -> any Cancellable
}

extension ConnectablePublisher {
  public func autoconnect() -> Publishers.Autoconnect<Self> { .init(upstream: self) }
}

extension Publishers {
  public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public final let upstream: Upstream
    /// Each subscriber keeps the connection, which so ends with the last of them.
    private weak var connection: AnyCancellable?

    public init(upstream: Upstream) { self.upstream = upstream }

    public func receive<S: Subscriber>(subscriber: S)
    where Failure == S.Failure, Output == S.Input {
      AnyPublisher { [self] outlet in
        outlet.relay(upstream)
        let shared = connection ?? AnyCancellable(upstream.connect())
        connection = shared
        outlet.onClose { withExtendedLifetime(shared) {} }
      }.receive(subscriber: subscriber)
    }
  }
}
