import SwiftUI

/// The city gives way first: its whole name is one tap away, and the balance has nowhere else to show.
struct Header: View {
  @Environment(Order.self) private var order
  @State private var isChoosingCity: Bool = false

  var body: some View {
    HStack {
      Button {
        isChoosingCity = true
      } label: {
        HStack(spacing: 4) {
          Text(order.city.name).lineLimit(1)  // vitrine:ignore text-truncated
          // A symbol takes the font around it, so the arrow grows with the name.
          Image(systemName: "chevron.down").font(.footnote.bold())
        }
        .frame(minHeight: 44)
      }
      .font(.headline)
      .foregroundStyle(.primary)
      .accessibilityIdentifier("city")
      .confirmationDialog("City", isPresented: $isChoosingCity) {
        ForEach(City.allCases) { city in
          Button(String(localized: city.name)) { order.city = city }
        }
      }
      Spacer(minLength: 8)
      BonusBalance(points: order.bonusPoints).fixedSize()
    }
  }
}

private struct BonusBalance: View {
  let points: Int
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    HStack(spacing: 4) {
      if !textSize.isAccessibilitySize { Image(systemName: "star.fill").font(.footnote) }
      Text(points, format: .number).font(.headline)
    }
    .foregroundStyle(.tint)
    .accessibilityElement()
    .accessibilityLabel("Bonus points: \(points)")
  }
}
