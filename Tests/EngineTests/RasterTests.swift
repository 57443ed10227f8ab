import Foundation
import Testing
import VitrineEngine
import VitrineModel

@Suite struct RasterTests {
  /// Tall enough to be drawn in several bands.
  private static let box: CGRect = CGRect(x: 0, y: 0, width: 400, height: 400)
  private static let center: CGPoint = CGPoint(x: 200, y: 200)

  private func scene(_ items: [DrawItem]) -> Scene {
    Scene(size: Self.box.size, scale: 1, background: .white, items: items)
  }

  @Test(arguments: [
    (GradientGeometry.linear(start: .zero, end: CGPoint(x: 0, y: 400)), 7, 300, 0.75),
    (.linear(start: CGPoint(x: 400, y: 400), end: .zero), 300, 300, 0.25),
    (.radial(center: center, startRadius: 50, endRadius: 150), 260, 280, 0.5),
    (.radial(center: center, startRadius: 0, endRadius: 100, aspect: 2), 200, 350, 0.75),
    (.angular(center: center, start: 0, end: 2 * .pi), 100, 300, 0.375),
    (.angular(center: center, start: .pi, end: 0), 300, 373, 2 / 3),
    (.angular(center: center, start: 0, end: .pi), 100, 150, 1),
  ])
  func gradientsHaveTheirColours(geometry: GradientGeometry, x: Int, y: Int, share: Double) throws {
    let paint = Paint.gradient([ColorStop(.black, at: 0), ColorStop(.white, at: 1)], geometry)
    let bitmap = try Rasterizer.draw(scene([.fill(Outline(rect: Self.box), paint)]))
    #expect(abs(Double(bitmap[x, y] & 255) - 255 * share) < 3)
  }

  @Test func bandsLeaveNoSeams() throws {
    let disc = Outline(ellipseIn: Self.box.insetBy(dx: 10, dy: 10))
    let items: [DrawItem] = [
      .group(
        .clip(disc),
        [.group(.layer(opacity: 0.5), [.fill(Outline(rect: Self.box), .color(.black))])]),
      .stroke(disc, .color(RGBA(0xFF0000)), Stroke(width: 3)),
    ]
    // A blur, however faint, has the picture drawn in one piece.
    let unseen = DrawItem.group(.blur(radius: 1), [.fill(disc, .color(.clear))])
    let (banded, whole) = (
      try Rasterizer.draw(scene(items)), try Rasterizer.draw(scene(items + [unseen]))
    )
    let worst = zip(banded.pixels, whole.pixels).map { abs(Int($0 & 255) - Int($1 & 255)) }.max()
    #expect(worst ?? 255 <= 8)
    #expect(try ImageDecoder.decode(Rasterizer.png(of: scene(items))).pixels == banded.pixels)
  }

  @Test func shadowsOfShadowsDoNotDoubleTheWork() throws {
    let dot = DrawItem.fill(Outline(rect: CGRect(x: 9, y: 9, width: 2, height: 2)), .color(.black))
    let shadow = Effect.shadow(RGBA(0xFF0000), radius: 0, offset: CGSize(width: 2, height: 0))
    let bitmap = try Rasterizer.draw(
      scene([(0..<40).reduce(dot) { item, _ in .group(shadow, [item]) }]))
    #expect([bitmap[10, 10], bitmap[90, 10], bitmap[91, 10]] == [0xFF00_0000, 0xFFFF_0000, .max])
  }

  @Test func whatCairoCannotDrawIsRefused() {
    let line = Outline(rect: CGRect(x: 0, y: 0, width: 1e6, height: 1))
    #expect(throws: Failure("a line would have more than the limit of 100000 dashes")) {
      try Rasterizer.draw(scene([.stroke(line, .color(.black), Stroke(width: 1, dash: [1, 1]))]))
    }
    #expect(throws: Failure("a view is magnified past the limit of 10000 pixels to a point")) {
      try Rasterizer.draw(
        scene([.group(.transform(AffineTransform(scaleByX: 1e7, byY: 1e-7)), [])]))
    }
  }
}
