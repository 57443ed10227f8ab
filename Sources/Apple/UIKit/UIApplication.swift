internal import VitrineModel

/// An app that is always in front.
@MainActor @preconcurrency
public final class UIApplication {
  public enum State: Int, Sendable { case active, inactive, background }

  public struct OpenExternalURLOptionsKey: Hashable, Sendable {}

  public static let shared: UIApplication = UIApplication()

  public var applicationState: State { .active }
  public var isIdleTimerDisabled: Bool = false
  public var applicationIconBadgeNumber: Int = 0

  /// The phone has a browser, and no other app.
  public func canOpenURL(_ url: URL) -> Bool { ["http", "https"].contains(url.scheme) }

  public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
    completionHandler: ((Bool) -> Void)? = nil
  ) {
    AppRequest.open(url).send()
    completionHandler?(true)
  }

  @discardableResult
  public func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
    open(url, options: options, completionHandler: nil)
    return true
  }
}

extension UIApplication {
  public nonisolated static let openSettingsURLString: String = "app-settings:"

  public nonisolated static var didBecomeActiveNotification: Notification.Name { notification() }
  public nonisolated static var willResignActiveNotification: Notification.Name { notification() }
  public nonisolated static var willEnterForegroundNotification: Notification.Name {
    notification()
  }
  public nonisolated static var didEnterBackgroundNotification: Notification.Name { notification() }
  public nonisolated static var willTerminateNotification: Notification.Name { notification() }
  public nonisolated static var significantTimeChangeNotification: Notification.Name {
    notification()
  }

  private nonisolated static func notification(_ name: String = #function) -> Notification.Name {
    Approximation.appLifeCycle.note()
    return Notification.Name("UIApplication.\(name)")
  }
}
