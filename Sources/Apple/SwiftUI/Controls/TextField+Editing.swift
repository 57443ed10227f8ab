internal import VitrineModel

/// What a text field holds, and how typing changes it.
struct FieldValue {
  let text: String
  let set: (String) -> Void
  /// Whether `text` is formatted from a value, so that what is being typed has to be kept apart.
  var isFormatted: Bool = false
  var isSecret: Bool = false
  /// Hears that the field has gained or lost the keyboard.
  var editingChanged: (Bool) -> Void = { _ in }
}

extension FieldValue {
  init(_ binding: Binding<String>) {
    self.init(text: binding.wrappedValue, set: { binding.wrappedValue = $0 })
  }

  /// What does not parse leaves the value as it was, unless it can be nil.
  init<Value>(_ binding: Binding<Value>, text: String, parse: @escaping (String) -> Value?) {
    self.init(text: text, set: { parse($0).map { binding.wrappedValue = $0 } }, isFormatted: true)
  }
}

/// What the Return key does, innermost first.
struct SubmitActions {
  var text: [() -> Void] = []
  var search: [() -> Void] = []
}

/// Gives a field the keyboard when it is tapped. `content` is given the text to show.
struct EditableField<Label: View, Content: View>: View {
  let value: FieldValue
  let label: Label
  @ViewBuilder let content: (FieldText) -> Content
  var callSite: CallSite? = AppCode.callSite()
  @State private var draft: String?

  var body: some View {
    Primitive { context in
      let (store, field) = (context.store, context.identity)
      let link = context.environment[default: FocusLink?.none]
      let isFocused = link?.isFocused ?? (store.focus?.field == field)
      let text = isFocused ? draft ?? value.text : value.text
      let shown = value.isSecret ? String(repeating: "•", count: text.count) : text
      @MainActor func focus() {
        guard store.focus?.field != field || !isFocused else { return }
        store.focus?.resign()
        draft = nil
        let tell = { (isOn: Bool) in
          link?.set(isOn)
          value.editingChanged(isOn)
        }
        store.focus = (field, { tell(false) })
        tell(true)
      }
      let entry = TextEntry(text: text, isFocused: isFocused) {
        if value.isFormatted { draft = $0 }
        value.set($0)
      } submit: {
        store.focus.take()?.resign()
        for action in context.environment[default: SubmitActions()].text { action() }
      }
      if isFocused { Approximation.notDrawn.note("the keyboard") }
      return content(FieldText(string: shown, hasCaret: isFocused, callSite: callSite))
        .systemSized()
        .responding { _ in .field(entry) }
        .tappable(fillsRow: true) { focus() }
        .watching {
          if isFocused, store.focus?.field != field { $0.painter.actions.append { focus() } }
        }
        .control(.field, label: label, value: shown, callSite: callSite)
        .nodes(in: context.branch(0))
    }
  }
}

struct FieldText: View {
  let string: String
  let hasCaret: Bool
  let callSite: CallSite?

  var body: some View {
    Text(content: .verbatim(string.isEmpty ? " " : string), callSite: callSite)
      .painting { painting in
        // The field scrolls, so nothing is lost; and an empty one has only its height to give.
        let own = painting.paintContentElements()
        for index in own { painting.painter.elements[index].inspection = nil }
        if string.isEmpty { painting.painter.elements.removeSubrange(own) }
      }
      .overlay(alignment: string.isEmpty ? .leading : .trailing) {
        if hasCaret { Capsule().fill(.tint).frame(width: 2).offset(x: string.isEmpty ? -1 : 2) }
      }
  }
}

extension View {
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void)
    -> some View
  {
    changingEnvironment {
      if triggers.contains(.text) { $0[default: SubmitActions()].text.insert(action, at: 0) }
      if triggers.contains(.search) { $0[default: SubmitActions()].search.insert(action, at: 0) }
    }
  }

  public func submitScope(_ isBlocking: Bool = true) -> some View {
    changingEnvironment { if isBlocking { $0[default: SubmitActions()] = SubmitActions() } }
  }
}
