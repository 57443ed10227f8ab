import SwiftUI

/// Scanners struggle with a dim screen, and a queue outlasts the auto-lock. Both go back to normal
/// when the view or the app leaves.
struct FullBrightness: ViewModifier {
  let isWanted: Bool
  @State private var original: CGFloat?
  @Environment(\.scenePhase) private var phase

  func body(content: Content) -> some View {
    let isDue = isWanted && phase == .active
    content
      .onAppear { setBright(isDue) }
      .onChange(of: isDue) { setBright(isDue) }
      .onDisappear { setBright(false) }
  }

  private func setBright(_ isBright: Bool) {
    UIApplication.shared.isIdleTimerDisabled = isBright
    if isBright {
      original = original ?? UIScreen.main.brightness
      UIScreen.main.brightness = 1
    } else if let original {
      UIScreen.main.brightness = original
      self.original = nil
    }
  }
}
