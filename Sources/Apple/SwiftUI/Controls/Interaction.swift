internal import VitrineModel

extension View {
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    painting { painting in
      let start = painting.painter.mark
      painting.paintContent()
      if !enabled { painting.painter.responders.removeSubrange(start.responders...) }
    }
  }

  /// A view answers in the whole of its frame.
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View { self }

  /// No other app hands an activity over.
  public func onContinueUserActivity(
    _ activityType: String, perform action: @escaping (NSUserActivity) -> Void
  ) -> some View { self }
}

public struct OpenURLAction: Sendable {
  public struct Result: Sendable {
    fileprivate let opens: @Sendable (URL) -> URL?

    public static let handled: Result = Result { _ in nil }
    public static let discarded: Result = Result { _ in nil }
    public static let systemAction: Result = Result { $0 }

    public static func systemAction(_ url: URL) -> Result { Result { _ in url } }
  }

  private let handler: @MainActor (URL) -> Result

  @preconcurrency public init(handler: @escaping @MainActor (URL) -> Result) {
    self.handler = handler
  }

  @MainActor @preconcurrency
  public func callAsFunction(_ url: URL) {
    handler(url).opens(url).map { AppRequest.open($0).send() }
  }
}

public struct DismissAction: Sendable {
  let action: (@MainActor () -> Void)?

  @MainActor @preconcurrency public func callAsFunction() { action?() }
}

extension EnvironmentValues {
  public var dismiss: DismissAction { DismissAction(action: placement.dismiss) }

  public var openURL: OpenURLAction {
    get { self[default: OpenURLAction { _ in .systemAction }] }
    set { self[default: newValue] = newValue }
  }
}
