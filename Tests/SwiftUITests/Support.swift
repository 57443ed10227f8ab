import SwiftUI
import Testing
import VitrineEngine
import VitrineModel

/// A view laid out and ready to be asked about.
@MainActor
struct Laid {
  let scene: VitrineModel.Scene
  let notes: [String]

  /// Centres the view in a host of the given size, with no safe area.
  init(
    _ width: CGFloat = 320, _ height: CGFloat = 240, scale: CGFloat = 2,
    size: DynamicTypeSize = .large, system: SystemVersion = .iOS26,
    safeArea: EdgeInsets = EdgeInsets(), @ViewBuilder _ content: () -> some View
  ) {
    var environment = EnvironmentValues(variant: Variant(system: system))
    environment.displayScale = scale
    environment.dynamicTypeSize = size
    environment.locale = Locale(identifier: "en_US")
    environment.timeZone = .gmt
    _ = Approximation.takeNotes()
    let rendering = ViewHost().render(
      content(), in: .screen(CGSize(width: width, height: height), safeArea: safeArea),
      environment: environment)
    notes = Approximation.takeNotes().map(\.message)
    var scene = rendering.scene
    scene.background = .white
    self.scene = scene
  }

  /// The frame of the view with that name; null if there is none.
  subscript(name: String) -> CGRect {
    scene.elements.first { $0.identifier == name }?.frame ?? .null
  }

  var texts: [Element] { scene.elements.filter { $0.role == .text } }
  var words: [String] { texts.compactMap(\.text) }

  /// Checks x, y, width and height, or as many of them as are given.
  func expect(
    _ name: String, _ expected: [CGFloat], within tolerance: CGFloat = 0.01,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    let frame = self[name]
    let actual = [frame.minX, frame.minY, frame.width, frame.height]
    #expect(
      zip(actual, expected).allSatisfy { abs($0 - $1) <= tolerance + 0.001 },
      "\(name) is \(actual), not \(expected)",
      sourceLocation: sourceLocation)
  }

  /// The colour at a point, as `0xRRGGBB`.
  func color(atX x: CGFloat, y: CGFloat) throws -> Int {
    Int(try Rasterizer.draw(scene)[Int(x * scene.scale), Int(y * scene.scale)] & 0xFF_FFFF)
  }
}

extension View {
  func named(_ name: String) -> some View { accessibilityIdentifier(name) }
}

@MainActor
func box(_ width: CGFloat, _ height: CGFloat) -> some View {
  Color.red.frame(width: width, height: height)
}

@MainActor
func text(_ string: String, _ size: CGFloat = 17) -> Text {
  Text(verbatim: string).font(.system(size: size))
}
