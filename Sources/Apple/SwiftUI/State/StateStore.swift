internal import Synchronization

/// What views keep from one evaluation to the next, by their place in the hierarchy.
final class StateStore {
  class Entry {
    fileprivate var isInUse: Bool = true
    /// Runs once no view asks for the entry any longer.
    var onEnd: (() -> Void)?
  }

  final class Cell<Value>: Entry {
    var value: Value

    init(_ value: Value) { self.value = value }
  }

  /// The field that has the keyboard, and how to tell its `FocusState` that it has lost it.
  var focus: (field: Int, resign: () -> Void)?
  /// The view that a finger is resting on.
  var held: Int?
  /// The row whose swipe actions are showing.
  var swiped: Int?
  var tasks: [ViewTask] = []
  private var entries: [Int: Entry] = [:]

  func cell<Value>(for identity: Int, initial: () -> Value) -> Cell<Value> {
    if let cell = entries[identity] as? Cell<Value> {
      cell.isInUse = true
      return cell
    }
    let cell = Cell(initial())
    entries[identity] = cell
    return cell
  }

  /// Forgets what has not been asked for since the last sweep, and returns what is to be done for it.
  func sweep() -> [() -> Void] {
    var endings: [() -> Void] = []
    for (identity, entry) in entries {
      if !entry.isInUse {
        entries[identity] = nil
        endings += entry.onEnd.map { [$0] } ?? []
      }
      entry.isInUse = false
    }
    return endings
  }

  func observe(_ object: some ObservableObject) {
    // The cell holds the object, so that no other can take its address meanwhile.
    _ = cell(for: Int(bitPattern: ObjectIdentifier(object))) {
      (object, object.objectWillChange.sink { _ in StateChanges.note() })
    }
  }
}

/// Counts the changes to anything that a view may show, from any thread.
package enum StateChanges {
  private static let counter: Atomic<Int> = Atomic(0)

  package static var count: Int { counter.load(ordering: .relaxed) }

  static func note() { counter.add(1, ordering: .relaxed) }
}

/// The work of a `task` modifier. It waits for the host to start it.
@MainActor
final class ViewTask {
  private let work: @Sendable () async -> Void
  private var task: Task<Void, Never>?
  private(set) var isOver: Bool = false
  var isAwaited: Bool = true

  init(_ work: @escaping @Sendable () async -> Void) { self.work = work }

  func start() {
    guard task == nil, !isOver else { return }
    task = Task {
      await work()
      isOver = true
    }
  }

  func cancel() {
    task?.cancel()
    isOver = true
  }
}
