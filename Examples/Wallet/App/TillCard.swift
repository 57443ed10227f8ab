import SwiftUI

/// What the cashier is shown: the code on white in any appearance, its number, and the balance.
struct TillCard: View {
  let card: LoyaltyCard
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    VStack(alignment: .leading, spacing: 12) {
      if !textSize.isAccessibilitySize { heading }
      if let barcode = card.barcode { panel(barcode) }
      if textSize.isAccessibilitySize { heading }
      if card.barcode == nil {
        Text("To show a barcode, tap Edit and enter the card’s number.").padding(8)
      }
    }
    .padding(10)
    .foregroundStyle(.white)
    .background(card.theme.gradient, in: .rect(cornerRadius: 26))
  }

  private var heading: some View {
    HStack {
      VStack(alignment: .leading, spacing: 2) {
        Text(card.shop).font(.title2.bold()).accessibilityAddTraits(.isHeader)
        if let balance = card.balance { Text(balance.summary) }
      }
      .frame(maxWidth: .infinity, alignment: .leading)
      if !textSize.isAccessibilitySize {
        Image(systemName: card.symbol).font(.title).accessibilityHidden(true)
      }
    }
    .padding(8)
  }

  private func panel(_ barcode: Barcode) -> some View {
    VStack(spacing: 4) {
      BarcodeView(barcode: barcode).frame(height: barcode.isSquare ? 240 : 150)
      // The mark keeps the groups of digits in order in a right-to-left language.
      Text(verbatim: "\u{200E}" + barcode.spacedNumber)
        .font(.title3.monospacedDigit().weight(.medium))
        .multilineTextAlignment(.center)
        .fixedSize(horizontal: false, vertical: true)
        .padding(.horizontal, 8)
        .environment(\.layoutDirection, .leftToRight)
    }
    .padding(.vertical, 16)
    .foregroundStyle(.black)
    .background(.white, in: .rect(cornerRadius: 16))
  }
}
