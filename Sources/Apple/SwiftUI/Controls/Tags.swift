/// What `tag` says, which is how a selection finds its choices, and a canvas its symbols.
struct TagKey: LayoutValueKey {
  static var defaultValue: AnyHashable? { nil }
}

extension View {
  public func tag<V: Hashable>(_ tag: V) -> some View {
    layoutValue(key: TagKey.self, value: tag)
  }
}

extension EnvironmentValues {
  private struct Tagging {
    var isOn: Bool = false
  }

  /// Whether a container has a selection, for which `ForEach` tags its members with their ids.
  var readsTags: Bool {
    get { self[default: Tagging()].isOn }
    set { self[default: Tagging()].isOn = newValue }
  }
}

extension View {
  /// The view's nodes, as choices that a selection can name.
  func taggedNodes(in context: ViewContext) -> [Node] {
    nodes(in: context.aside(0).changingEnvironment { $0.readsTags = true })
  }
}

extension Node {
  func select<Value: Hashable>(in selection: Binding<Value>) {
    if let tag = traits[TagKey.self], let value = tag.base as? Value {
      selection.wrappedValue = value
    }
  }

  func isTagged<Value: Hashable>(_ value: Value) -> Bool {
    guard let tag = traits[TagKey.self] else { return false }
    return tag.base as? Value == .some(value)
  }
}
