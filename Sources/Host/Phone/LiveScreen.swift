import SwiftUI
import VitrineModel

/// The app or preview that is open on the phone in the browser.
@MainActor
final class LiveScreen {
  private let runtime: Runtime
  private var open: (subject: String, screen: Screen)?

  init(runtime: Runtime) { self.runtime = runtime }

  func show(
    _ hosted: HostedSubject?, for order: ShotOrder, after touch: Touch?, at now: Date,
    with camera: Camera
  ) async {
    guard case .view(let make, let options) = hosted?.content else {
      return runtime.send(.failed(id: order.id, reason: "it is not a screen"))
    }
    var hasChanged = open?.subject != order.subject
    if hasChanged {
      open?.screen.host.cancelTasks()
      open = camera.running(order, clock: now) {
        (
          order.subject,
          Screen(showing: make(), options: options, variant: order.variant, inspects: camera.audits)
        )
      }
    }
    guard let screen = open?.screen else { return }
    let isDifferent =
      screen.variant != order.variant || screen.phase != .active
      || screen.host.inspects != camera.audits
    (screen.variant, screen.phase, screen.host.inspects) = (order.variant, .active, camera.audits)
    if isDifferent || screen.isStale || touch != nil {
      hasChanged = true
      camera.running(order, clock: now) {
        if isDifferent || screen.isStale { screen.refresh() }
        if let touch { screen.take(touch) }
      }
    }
    // Tasks run between requests, and the next request draws what they have done.
    runtime.begin(.running(subject: order.subject, what: "a task"), at: now)
    if runtime.skippedCalls[.running(subject: order.subject, what: "a task")] == nil {
      screen.host.startTasks()
    }
    passOnRequests()
    guard hasChanged else { return }
    runtime.send(.phone(.keyboard(screen.rendering.responders.focusedField?.text)))
    camera.write(Drawing(scene: screen.scene), for: order, at: now)
  }

  /// Apps save their data and reload their widgets as they go to the background.
  func leave(at now: Date) {
    if let (subject, screen) = open, screen.phase == .active {
      runtime.begin(.running(subject: subject, what: "its way to the background"), at: now)
      for phase in [ScenePhase.inactive, .background] {
        screen.phase = phase
        screen.refresh()
      }
    }
    passOnRequests()
  }

  private func passOnRequests() {
    for request in AppRequest.takeAll() {
      switch request {
      case .ask(let ask): runtime.send(.phone(.asked(ask)))
      case .open(let url): runtime.send(.phone(.opened(url)))
      case .perform(_, let perform): Task { try await perform() }
      }
    }
  }
}

extension Screen {
  fileprivate func take(_ gesture: Touch) {
    if host.endPress() { refresh() }
    switch gesture {
    case .tap(let point): touch { $0.tap(at: point) }
    case .press(let point): touch { $0.press(at: point) }
    case .release: break
    case .scroll(let point, let move): touch { $0.scroll(at: point, by: move) }
    case .type(let text): touch { $0.focusedField?.replace(text) != nil }
    case .submit: touch { $0.focusedField?.submit() != nil }
    case .back: touch { $0.goBack() }
    case .open(let url): open(url)
    }
  }
}
