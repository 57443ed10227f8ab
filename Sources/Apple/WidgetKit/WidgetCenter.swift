import AppIntents
import Intents
internal import Synchronization
internal import VitrineModel

public struct WidgetInfo: @unchecked Sendable {
  public let kind: String
  public let family: WidgetFamily
  private let intent: Any?

  package init(kind: String, family: WidgetFamily, intent: Any?) {
    self.kind = kind
    self.family = family
    self.intent = intent
  }

  public var configuration: INIntent? { intent as? INIntent }

  public func widgetConfigurationIntent<Intent: WidgetConfigurationIntent>(
    of intentType: Intent.Type = Intent.self
  ) -> Intent? {
    intent as? Intent
  }
}

public final class WidgetCenter: Sendable {
  public static let shared: WidgetCenter = WidgetCenter()

  private let placed: Mutex<[WidgetInfo]> = Mutex([])

  package func setPlacedWidgets(_ widgets: [WidgetInfo]) { placed.withLock { $0 = widgets } }

  public func reloadAllTimelines() { AppRequest.ask(.reload(kind: nil)).send() }
  public func reloadTimelines(ofKind kind: String) { AppRequest.ask(.reload(kind: kind)).send() }

  /// Recommendations are offered on a watch only.
  public func invalidateConfigurationRecommendations() {}

  @preconcurrency
  public func getCurrentConfigurations(
    _ completion: @escaping @Sendable (Result<[WidgetInfo], any Error>) -> Void
  ) {
    completion(.success(placed.withLock { $0 }))
  }

  public func currentConfigurations() async throws -> [WidgetInfo] { placed.withLock { $0 } }
}
