public import Combine

// On iOS these two come with Foundation.
public typealias ObservableObject = Combine.ObservableObject
public typealias Published = Combine.Published

extension JSONDecoder: TopLevelDecoder {}
extension JSONEncoder: TopLevelEncoder {}
extension PropertyListDecoder: TopLevelDecoder {}
extension PropertyListEncoder: TopLevelEncoder {}

extension URLSession {
  public struct DataTaskPublisher: Combine.Publisher, Sendable {
    public typealias Output = (data: Data, response: URLResponse)
    public typealias Failure = URLError

    public let request: URLRequest
    public let session: URLSession

    public init(request: URLRequest, session: URLSession) {
      (self.request, self.session) = (request, session)
    }

    public func receive<S: Subscriber>(subscriber: S)
    where Failure == S.Failure, Output == S.Input {
      AnyPublisher<Output, Failure> { outlet in
        let task = session.dataTask(with: request) { data, response, error in
          guard let response, error == nil else {
            return outlet.finish(.failure(error as? URLError ?? URLError(.unknown)))
          }
          outlet.finish(with: .success((data ?? Data(), response)))
        }
        outlet.onClose(task.cancel)
        task.resume()
      }.receive(subscriber: subscriber)
    }
  }

  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
    dataTaskPublisher(for: URLRequest(url: url))
  }

  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    DataTaskPublisher(request: request, session: self)
  }
}

extension NotificationCenter {
  public struct Publisher: Combine.Publisher {
    public typealias Output = Notification
    public typealias Failure = Never

    public let center: NotificationCenter
    public let name: Notification.Name
    public let object: AnyObject?

    public func receive<S: Subscriber>(subscriber: S)
    where Failure == S.Failure, Output == S.Input {
      AnyPublisher<Output, Failure> { outlet in
        let observer = center.addObserver(forName: name, object: object, queue: nil) {
          outlet.send($0)
        }
        outlet.onClose { center.removeObserver(observer) }
      }.receive(subscriber: subscriber)
    }
  }

  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }
}
