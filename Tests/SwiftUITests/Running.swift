import SwiftUI
import VitrineHost
import VitrineModel

/// A view on an iPhone 16, ready for steps.
@MainActor
struct Running {
  let screen: Screen

  init(
    _ size: TextSize = .large, system: SystemVersion = .iOS26,
    @ViewBuilder _ content: () -> some View
  ) {
    _ = Approximation.takeNotes()
    screen = Screen(
      showing: content(), options: ScreenOptions(),
      variant: Variant(system: system, textSize: size), inspects: true)
  }

  /// The texts that are in sight.
  var words: [String] {
    let bounds = CGRect(origin: .zero, size: screen.scene.size)
    return screen.scene.elements.filter { $0.role == .text && $0.frame.intersects(bounds) }
      .compactMap(\.text)
  }

  subscript(name: String) -> CGRect {
    screen.scene.indexOfElement(named: name).map { screen.scene.elements[$0].frame } ?? .null
  }

  func takeNotes() -> [String] { Approximation.takeNotes().map(\.message) }

  /// Returns the texts that are in sight afterwards.
  @discardableResult
  func take(_ steps: Step...) throws -> [String] {
    for step in steps { try screen.take(step) }
    return words
  }
}

/// Gives a view some state of its own.
struct With<Value, Content: View>: View {
  @State private var value: Value
  private let content: (Binding<Value>) -> Content

  init(_ initial: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
    (_value, self.content) = (State(initialValue: initial), content)
  }

  var body: some View { content($value) }
}
