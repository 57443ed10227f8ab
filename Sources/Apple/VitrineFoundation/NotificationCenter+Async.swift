extension NotificationCenter {
  public struct Notifications: AsyncSequence, @unchecked Sendable {
    /// A notification is not `Sendable`, and iOS hands it over all the same.
    fileprivate struct Posted: @unchecked Sendable {
      let notification: Notification
    }

    public struct AsyncIterator: AsyncIteratorProtocol {
      fileprivate var posts: AsyncStream<Posted>.Iterator

      public mutating func next() async -> Notification? { await posts.next()?.notification }
    }

    fileprivate let posts: AsyncStream<Posted>

    public func makeAsyncIterator() -> AsyncIterator {
      AsyncIterator(posts: posts.makeAsyncIterator())
    }
  }

  public func notifications(
    named name: Notification.Name, object: (any AnyObject & Sendable)? = nil
  ) -> Notifications {
    Notifications(
      posts: AsyncStream { continuation in
        nonisolated(unsafe) let observer = addObserver(forName: name, object: object, queue: nil) {
          continuation.yield(Notifications.Posted(notification: $0))
        }
        continuation.onTermination = { _ in self.removeObserver(observer) }
      })
  }
}
