import SwiftUI

/// A screen with nothing but a reason and a way forward. It scrolls, for the largest text.
struct Explanation<Content: View>: View {
  private let title: LocalizedStringKey
  private let symbol: String
  private let content: Content
  @Environment(\.dynamicTypeSize) private var textSize

  init(_ title: LocalizedStringKey, symbol: String, @ViewBuilder content: () -> Content) {
    (self.title, self.symbol, self.content) = (title, symbol, content())
  }

  var body: some View {
    ScrollView {
      VStack(spacing: 16) {
        if !textSize.isAccessibilitySize {
          Image(systemName: symbol)
            .font(.system(size: 56))
            .foregroundStyle(.tint)
            .padding(.top, 96)
            .accessibilityHidden(true)
        }
        Text(title).font(.title2.bold())
        content
      }
      .multilineTextAlignment(.center)
      .frame(maxWidth: .infinity)
      .padding(24)
    }
  }
}
