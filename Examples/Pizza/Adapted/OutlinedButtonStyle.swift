import SwiftUI

/// Its border thickens with the font. A hairline around large letters is the first thing that blur takes.
struct OutlinedButtonStyle: ButtonStyle {
  var color: Color = .tomato
  @ScaledMetric(relativeTo: .subheadline) private var border: CGFloat = 1.5

  func makeBody(configuration: Configuration) -> some View {
    configuration.label
      .font(.subheadline.weight(.semibold))
      .multilineTextAlignment(.center)
      .fixedSize(horizontal: false, vertical: true)
      .foregroundStyle(color)
      .padding(.horizontal, 14).padding(.vertical, 8)
      .frame(minHeight: 44)
      .overlay { RoundedRectangle(cornerRadius: 22).strokeBorder(color, lineWidth: border) }
      .contentShape(.rect)
      .opacity(configuration.isPressed ? 0.6 : 1)
  }
}
