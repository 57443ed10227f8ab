/// The older way to describe an alert.
public struct Alert {
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }
    public static func cancel(_ action: (() -> Void)? = {}) -> Button {
      cancel(Text(system: .cancel), action: action)
    }
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }
  }

  fileprivate let content: DialogContent

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    content = DialogContent(
      title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    content = DialogContent(
      title: title, message: message, buttons: [primaryButton, secondaryButton])
  }
}

/// The older way to describe a confirmation dialog.
public struct ActionSheet {
  public typealias Button = Alert.Button

  fileprivate let content: DialogContent

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    content = DialogContent(title: title, message: message, buttons: buttons)
  }
}

private struct DialogContent {
  let title: Text
  let message: Text?
  let buttons: [Alert.Button]

  @MainActor
  func dialog(isAlert: Bool) -> Dialog {
    let actions = ForEach(buttons.indices, id: \.self) { index in
      Button(
        role: buttons[index].role, action: { buttons[index].action?() },
        label: { buttons[index].label })
    }
    return Dialog(
      isAlert: isAlert, title: title, message: AnyView(message), actions: AnyView(actions))
  }
}

extension View {
  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    showing(while: isPresented) { content().content.dialog(isAlert: true) }
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View
  {
    showing(while: item.isSet()) { item.wrappedValue.map(content)?.content.dialog(isAlert: true) }
  }

  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    showing(while: isPresented) { content().content.dialog(isAlert: false) }
  }

  public func actionSheet<T: Identifiable>(item: Binding<T?>, content: (T) -> ActionSheet)
    -> some View
  {
    showing(while: item.isSet()) { item.wrappedValue.map(content)?.content.dialog(isAlert: false) }
  }
}
