import Charts
import SwiftUI

/// Each case at a usual size, which is in its name, and at ten times that.
struct Cases: PreviewProvider {
  static var previews: some View {
    sizes("3 nested stacks") {
      nest(3 * $0) { inner in
        HStack {
          Text("a b")
          VStack {
            inner
            Color.red
          }
        }
      }
    }
    sizes("3 nested shadows") {
      nest(3 * $0) { $0.padding(2).background(.white).shadow(radius: 2) }
    }
    sizes("300 rows") { factor in
      ScrollView {
        ForEach(0..<300 * factor, id: \.self) { Label("Row \($0)", systemImage: "star") }
      }
    }
    sizes("100 grid rows") { factor in
      Grid {
        ForEach(0..<100 * factor, id: \.self) { row in
          GridRow {
            Text("\(row)")
            Text("b")
          }
        }
      }
    }
    sizes("10 cards with shadows") { factor in
      pile(10 * factor) {
        Capsule().frame(width: 300, height: 80).shadow(radius: 8).offset(y: 7 * $0 - 350)
      }
    }
    sizes("1 blurred disc") { pile($0) { Circle().blur(radius: $0 * $0 + 0.5) } }
    sizes("1 angular gradient") {
      pile($0) { _ in AngularGradient(colors: [.red, .blue], center: .center) }
    }
    sizes("1.4 megapixels of image") { factor in
      let size = CGSize(
        width: 400 * Double(factor).squareRoot(), height: 400 * Double(factor).squareRoot())
      Image(
        uiImage: UIGraphicsImageRenderer(size: size).image {
          $0.fill(CGRect(origin: .zero, size: size))
        }
      )
      .resizable().scaledToFit()
    }
    sizes("200 bars") {
      Chart(0..<200 * $0, id: \.self) { BarMark(x: .value("x", "c\($0)"), y: .value("y", $0)) }
    }
    sizes("1000 points of a wave") { line(1000 * $0) { sin($0 / 50) } }
    sizes("1000 points of noise") { line(1000 * $0) { sin($0 * $0) } }
    sizes("1000 Arabic words") {
      Text(String(repeating: "مرحبا بالعالم الجميل 123 ", count: 250 * $0)).fixedSize(
        horizontal: false, vertical: true)
    }
  }

  private static func sizes(_ name: String, @ViewBuilder _ make: @escaping (Int) -> some View)
    -> some View
  {
    ForEach([1, 10], id: \.self) {
      Deferred(factor: $0, make: make).previewDisplayName("\(name) x\($0)")
    }
  }

  private static func nest(_ depth: Int, _ wrap: (AnyView) -> some View) -> AnyView {
    (0..<depth).reduce(AnyView(Text("leaf"))) { inner, _ in AnyView(wrap(inner)) }
  }

  private static func pile(_ count: Int, _ make: @escaping (CGFloat) -> some View) -> some View {
    ZStack { ForEach(0..<count, id: \.self) { make(CGFloat($0)) } }
  }

  private static func line(_ count: Int, _ height: @escaping (Double) -> Double) -> some View {
    Chart(0..<count, id: \.self) {
      LineMark(x: .value("x", $0), y: .value("y", height(Double($0))))
    }
  }
}

/// Makes its view only when it is drawn, so that one case's time holds none of the others'.
private struct Deferred<Content: View>: View {
  let factor: Int
  let make: (Int) -> Content

  var body: some View { GeometryReader { _ in make(factor) } }
}
