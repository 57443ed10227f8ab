internal import VitrineModel

public struct Menu<Label: View, Content: View>: View {
  private let content: Content
  private let label: Label
  private var primaryAction: (() -> Void)?
  private let callSite: CallSite? = AppCode.callSite()

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.content, self.label) = (content(), label())
  }

  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
    primaryAction: @escaping () -> Void
  ) {
    self.init(content: content, label: label)
    self.primaryAction = primaryAction
  }

  public var body: some View {
    let button = PrimitiveButtonStyleConfiguration(role: nil, label: _StylePart(label.asOneLabel()))
    {
      primaryAction?()
    }
    button.working.allowsHitTesting(primaryAction != nil)
      .opening(onPress: primaryAction != nil, menu: content)
      .control(.button, callSite: callSite)
      .unsupportedInWidgets("Menu", callSite: callSite)
  }
}

extension Menu where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension Menu where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content
  ) {
    self.init(content: content) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, systemImage: String, @ViewBuilder content: () -> Content
  ) {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }
}

public enum MenuOrder: Sendable { case automatic, priority, fixed }

extension View {
  public func menuOrder(_ order: MenuOrder) -> some View {
    changingEnvironment { $0[default: MenuOrder.automatic] = order }
  }

  public func menuIndicator(_ visibility: Visibility) -> some View { self }

  public func contextMenu<MenuItems: View>(@ViewBuilder menuItems: () -> MenuItems) -> some View {
    opening(onPress: true, menu: menuItems())
  }

  public func contextMenu<M: View, P: View>(
    @ViewBuilder menuItems: () -> M, @ViewBuilder preview: () -> P
  ) -> some View {
    opening(onPress: true, menu: menuItems().noting(.notDrawn, "a context menu's preview"))
  }
}
