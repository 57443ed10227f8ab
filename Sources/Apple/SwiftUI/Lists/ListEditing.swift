internal import VitrineModel

public protocol DynamicViewContent<Data>: View {
  associatedtype Data: Collection

  var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

// These wait for a drag, which Vitrine does not make.
extension DynamicViewContent {
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent<Data> {
    self
  }
}

extension View {
  public func moveDisabled(_ isDisabled: Bool) -> some View { self }

  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void)
    -> some View
  { self }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    for offset in offsets.reversed() { remove(at: index(startIndex, offsetBy: offset)) }
  }
}

extension MutableCollection {
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let members = Array(self)
    let staying = members.indices.filter { !source.contains($0) }
    let order =
      staying.filter { $0 < destination } + Array(source) + staying.filter { $0 >= destination }
    for (index, offset) in zip(Array(indices), order) { self[index] = members[offset] }
  }
}

public enum EditMode: Hashable, Sendable {
  case inactive, transient, active

  public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
  public var editMode: Binding<EditMode>? {
    get { self[default: Binding<EditMode>?.some(.constant(.inactive))] }
    set { self[default: Binding<EditMode>?.none] = newValue }
  }
}

public struct EditButton: View {
  @Environment(\.editMode) private var editMode

  public init() {}

  public var body: some View {
    let isEditing = editMode?.wrappedValue.isEditing == true
    Button {
      Approximation.notDrawn.note("a list's edit mode")
      editMode?.wrappedValue = isEditing ? .inactive : .active
    } label: {
      Text(system: isEditing ? .done : .edit)
    }
    .fontWeight(isEditing ? .semibold : nil)
  }
}
