import SwiftUI
import Testing

@MainActor @Suite struct OddNumberTests {
  @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -5, 1e12, 1e300])
  func aFaultIsStillFoundBesideThem(_ odd: CGFloat) throws {
    let views: [any View] = [
      ScrollView { Text("a").offset(x: odd, y: odd) },
      ScrollView { Button("a") {}.frame(width: odd, height: odd) },
      ScrollView([.horizontal, .vertical]) { Text("a").padding(odd) },
      List { Image(systemName: "star").position(x: odd, y: odd) },
      VStack(spacing: odd) {
        Text("a").font(.system(size: odd))
        Text("b").rotationEffect(.degrees(odd))
      },
      ScrollView {
        VStack(spacing: odd) {
          Text("a").clipShape(RoundedRectangle(cornerRadius: odd))
          Text("b").opacity(odd).blur(radius: odd)
        }
      },
    ]
    for view in views {
      let found = try findings {
        Color.clear.background { AnyView(view) }
          .overlay(alignment: .bottom) { Text("Speck").font(.system(size: 8)) }
      }
      #expect(found.contains("error: “Speck” is 8 points, at large [tiny-text]"))
    }
  }
}
