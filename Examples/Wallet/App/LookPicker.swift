import SwiftUI

/// Two rows of swatches: a card's colour, and its symbol.
struct LookPicker: View {
  @Binding var theme: LoyaltyCard.Theme
  @Binding var symbol: String

  private static let symbols: [(name: String, label: LocalizedStringResource)] = [
    ("bag.fill", "Bag"), ("cart.fill", "Trolley"), ("leaf.fill", "Leaf"),
    ("cup.and.saucer.fill", "Cup"), ("fork.knife", "Cutlery"), ("book.fill", "Book"),
    ("cross.case.fill", "Medicine"), ("fuelpump.fill", "Fuel"), ("tshirt.fill", "Clothes"),
    ("pawprint.fill", "Pets"), ("airplane", "Travel"), ("gift.fill", "Gift"),
  ]

  var body: some View {
    grid {
      ForEach(LoyaltyCard.Theme.allCases, id: \.self) { choice in
        swatch(choice.name, isChosen: choice == theme, disc: choice.color) {
          theme = choice
        } icon: {
          if choice == theme { Image(systemName: "checkmark") }
        }
      }
    }
    grid {
      ForEach(Self.symbols, id: \.name) { name, label in
        swatch(label, isChosen: name == symbol, disc: name == symbol ? theme.color : .clear) {
          symbol = name
        } icon: {
          Image(systemName: name)
        }
      }
    }
  }

  private func grid(@ViewBuilder content: () -> some View) -> some View {
    LazyVGrid(columns: Array(repeating: GridItem(spacing: 0), count: 6), content: content)
  }

  private func swatch(
    _ label: LocalizedStringResource, isChosen: Bool, disc: Color, choose: @escaping () -> Void,
    @ViewBuilder icon: () -> some View
  ) -> some View {
    Button(action: choose) {
      Circle().fill(disc).frame(width: 44, height: 44)
        .overlay(content: icon)
        .font(.system(size: 19, weight: .semibold))
        .foregroundStyle(isChosen ? .white : Color.primary)
        .contentShape(.circle)
    }
    .buttonStyle(.plain)
    .accessibilityLabel(Text(label))
    .accessibilityAddTraits(isChosen ? .isSelected : [])
    .accessibilityShowsLargeContentViewer()
  }
}

extension LoyaltyCard.Theme {
  fileprivate var name: LocalizedStringResource {
    switch self {
    case .ocean: "Blue"
    case .lagoon: "Teal"
    case .leaf: "Green"
    case .coffee: "Brown"
    case .berry: "Red"
    case .plum: "Purple"
    }
  }
}
