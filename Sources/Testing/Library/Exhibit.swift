internal import VitrineModel
internal import VitrineTool
public import WidgetKit

/// A view or a widget under test.
///
/// ```swift
/// @MainActor @Test func card() async {
///   await Exhibit(CardView(card: .sample)).assertSnapshot()
/// }
/// ```
///
/// Each method runs the `vitrine` command's own code, inside the test's process.
@MainActor
public struct Exhibit {
  enum Content {
    case view(@MainActor () -> any View, PreviewLayout)
    case widget(any Widget)
  }

  /// What kept Vitrine from giving an answer.
  public struct Failure: Error, CustomStringConvertible {
    public let description: String
  }

  let content: Content
  var conditions: Conditions

  /// The view is made anew for each picture, once the clock and the locale are set.
  public init(
    _ view: @autoclosure @escaping @MainActor () -> some View, layout: PreviewLayout = .device,
    in conditions: Conditions = Conditions()
  ) {
    content = .view(view, layout)
    self.conditions = conditions
  }

  public init(_ widget: some Widget, in conditions: Conditions = Conditions()) {
    content = .widget(widget)
    self.conditions = conditions
  }

  /// The frameworks have process-wide state, so runs take turns. Each blocks its thread while the
  /// main actor does the drawing.
  private static let turns: DispatchQueue = DispatchQueue(label: "VitrineTesting")

  func run(_ command: [String], out: String) async -> (status: Int32, transcript: String) {
    let arguments = command + ["--no-config", "--jobs=1", "--out=\(out)"] + conditions.arguments
    let resident: Resident = { ResidentWorker(showing: self, setup: $0) }
    return await withCheckedContinuation { continuation in
      Self.turns.async { @Sendable in
        continuation.resume(returning: Tool.run(arguments: arguments, resident: resident))
      }
    }
  }
}
