import SwiftUI
import VitrineModel

/// A preview or an app, running on a device's screen or at a size of its own.
@MainActor
package final class Screen {
  package var variant: Variant
  package var phase: ScenePhase = .active
  private(set) var rendering: ViewHost.Rendering
  /// Whether any of the app's actions has run, and may have left work under way.
  private(set) var hasActed: Bool
  var host: ViewHost
  private let view: any View
  private let options: ScreenOptions
  private var preferredScheme: ColorScheme?

  /// `inspects` makes scenes that the audit can read, and that hold the rows that are out of sight.
  package init(showing view: any View, options: ScreenOptions, variant: Variant, inspects: Bool) {
    (self.view, self.options, self.variant) = (view, options, variant)
    host = ViewHost(inspects: inspects)
    rendering = host.render(
      view, in: options.room(on: variant.device), environment: options.environment(for: variant))
    hasActed = rendering.ranActions
    followPreferredScheme()
  }

  package var scene: VitrineModel.Scene {
    var scene = rendering.scene
    scene.background = SystemColor.systemBackground.resolved(for: environment.colorTraits)
    return scene
  }

  /// Whether something that the views show may have changed since they were laid out.
  package var isStale: Bool { rendering.changeCount != StateChanges.count }

  package func refresh() {
    Variant.current = variant
    rendering = host.render(view, in: options.room(on: variant.device), environment: environment)
    hasActed = hasActed || rendering.ranActions
    followPreferredScheme()
  }

  /// Makes a gesture, and lays the screen out again. It tells whether anything answered.
  @discardableResult
  package func touch(_ gesture: ([Responder]) -> Bool) -> Bool {
    defer { refresh() }
    hasActed = true
    return gesture(rendering.responders)
  }

  @discardableResult
  package func open(_ url: URL) -> Bool {
    touch { _ in
      for handler in rendering.urlHandlers { handler(url) }
      return !rendering.urlHandlers.isEmpty
    }
  }

  private var environment: EnvironmentValues {
    var environment = options.environment(for: variant)
    environment.colorScheme = preferredScheme ?? environment.colorScheme
    environment.scenePhase = phase
    return environment
  }

  /// Once, since a view may prefer the opposite of whatever it is given.
  private func followPreferredScheme() {
    let shown = environment.colorScheme
    preferredScheme = rendering.preferences[PreferredColorSchemeKey.self]
    guard environment.colorScheme != shown else { return }
    rendering = host.render(view, in: options.room(on: variant.device), environment: environment)
  }
}
