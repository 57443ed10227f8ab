internal import VitrineModel

public struct List<SelectionValue: Hashable, Content: View>: View {
  private let content: Content
  private var selection: ListSelection?
  private let callSite: CallSite? = AppCode.callSite()

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.content = content()
    self.selection = selection.map { binding in
      ListSelection(binding.wrappedValue.map { [$0] } ?? []) { binding.wrappedValue = $0 }
    }
  }

  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.content = content()
    self.selection = selection.map { binding in
      ListSelection(Array(binding.wrappedValue)) { binding.wrappedValue = $0.map { [$0] } ?? [] }
    }
  }

  public var body: some View {
    Surface { frame, painter, context in
      if context.environment.editMode?.wrappedValue.isEditing == true {
        Approximation.notDrawn.note("a list's edit mode")
      }
      let nodes = content.nodes(
        in: context.insideScrollArea.changingEnvironment {
          ($0.enclosingList, $0.isLazy) = ($0.listOptions.kind, true)
          ($0[default: ListSelection?.none], $0.readsTags) = (selection, selection != nil)
        })
      for node in nodes {
        guard let selection, let tag = node.traits[TagKey.self] else { continue }
        node.traits[RowOptions.self].isSelected = selection.chosen.contains(tag)
        node.traits[RowOptions.self].select = { _ in _ = selection.select(tag) }
      }
      ListPainting(frame: frame, painter: painter, context: context.aside(1))
        .paint(ListSection.sections(of: nodes))
    }
    .transformPreference(ListDeselection.self) {
      $0 = selection?.chosen.isEmpty == false ? selection?.clear : nil
    }
    .systemDrawn("List", callSite: callSite)
  }
}

extension List where SelectionValue == Never {
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
}

struct ListSelection {
  let chosen: Set<AnyHashable>
  /// False for a value of another type.
  let select: (AnyHashable) -> Bool
  let clear: () -> Void

  init<Value: Hashable>(_ chosen: [Value], set: @escaping (Value?) -> Void) {
    self.chosen = Set(chosen)
    select = { ($0.base as? Value).map(set) != nil }
    clear = { set(nil) }
  }
}

/// Tells a split view to show its next column, and how to come back from it.
struct ListDeselection: PreferenceKey {
  static func reduce(value: inout (() -> Void)?, nextValue: () -> (() -> Void)?) {
    value = value ?? nextValue()
  }
}
