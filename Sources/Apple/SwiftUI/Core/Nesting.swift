/// Stops a view that contains itself while there is still enough stack left to name it.
///
/// A body returns before its content is evaluated, so a full stack holds none of the app's code.
struct Nesting {
  private static let stackSize: UInt = {
    var limit = rlimit()
    getrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit)
    return limit.rlim_cur
  }()

  private static var stackPosition: UInt {
    var local: UInt8 = 0
    return withUnsafeMutablePointer(to: &local) { UInt(bitPattern: $0) }
  }

  private static let frameworks: [String] = ["Charts.", "Swift.", "SwiftUI.", "WidgetKit."]
  /// Enough of the app's views to go all the way round a cycle.
  private static let sample: Int = 32
  @MainActor private static var culprit: String?

  private let root: UInt = Self.stackPosition
  /// The app's types on the way here, in the last quarter of the stack.
  private var suspects: [(rank: Int, name: String)] = []

  /// To be called just before the type's body.
  @MainActor
  mutating func enter(_ type: Any.Type) {
    guard (Self.stackSize / 4 * 3..<Self.stackSize).contains(root &- Self.stackPosition),
      !Self.frameworks.contains(where: String(reflecting: type).hasPrefix)
    else { return }
    // Modifiers and generic containers are more likely to be caught up in a cycle than to cause it.
    let name = "\(type)"
    let suspect = (rank: type is any View.Type && !name.contains("<") ? 0 : 1, name: name)
    suspects.append(suspect)
    if suspects.count > Self.sample, suspects.allSatisfy({ suspect <= $0 }) { Self.culprit = name }
  }

  /// The view builder calls this from inside the body, so that the trap has the app's line.
  /// A builder's own calls have none, so it is the line of the container that the body opens with.
  @MainActor
  static func stopIfEndless() {
    if let culprit { fatalError("\(culprit) contains itself, probably without end") }
  }
}
