import SwiftUI

extension LoyaltyCard.Theme {
  /// Dark enough for white text in both appearances.
  var color: Color { Color("Card/\(rawValue.capitalized)") }

  /// It only darkens the colour. The system's gradient lightens it, at the cost of contrast.
  var gradient: LinearGradient {
    LinearGradient(
      colors: [color, color.mix(with: .black, by: 0.2)], startPoint: .top, endPoint: .bottom)
  }
}
