import SwiftUI
import WidgetKit

@main
struct WalletApp: App {
  @State private var library: CardLibrary = CardLibrary(store: .shared) {
    WidgetCenter.shared.reloadAllTimelines()
  }

  var body: some Scene {
    WindowGroup {
      RootScreen().environment(library)
    }
  }
}
