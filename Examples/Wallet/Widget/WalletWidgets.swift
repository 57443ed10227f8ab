import SwiftUI
import WidgetKit

@main
struct WalletWidgets: WidgetBundle {
  var body: some Widget {
    CardsWidget()
    BarcodeWidget()
  }
}
