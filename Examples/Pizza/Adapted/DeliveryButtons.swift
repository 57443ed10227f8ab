import SwiftUI

/// Neither may be shortened or hidden, so they get a line each once they cannot share one.
struct DeliveryButtons: View {
  @Environment(Order.self) private var order
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    @Bindable var order = order
    let buttons = Group {
      EntryButton(title: "Add address", symbol: "location", text: $order.address)
      EntryButton(title: "Promo code", symbol: "tag", text: $order.promoCode)
    }
    ViewThatFits(in: .horizontal) {
      if !textSize.isAccessibilitySize { HStack { buttons } }
      VStack { buttons }
    }
  }
}

/// Shows what has been entered, and asks for it when tapped.
private struct EntryButton: View {
  let title: LocalizedStringKey
  let symbol: String
  @Binding var text: String
  @State private var isAsking: Bool = false
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    Button {
      isAsking = true
    } label: {
      HStack {
        if !textSize.isAccessibilitySize { Image(systemName: symbol) }
        text.isEmpty ? Text(title) : Text(text)
      }
      .frame(maxWidth: .infinity)
    }
    .buttonStyle(OutlinedButtonStyle(color: .ash))
    .alert(title, isPresented: $isAsking) {
      TextField(title, text: $text)
    }
  }
}
