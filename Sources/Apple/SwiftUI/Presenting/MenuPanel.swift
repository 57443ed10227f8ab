internal import VitrineModel

extension View {
  /// Opens a menu when the view is tapped, or pressed.
  func opening(onPress: Bool = false, menu: some View) -> some View {
    MenuSource(source: self, opensOnPress: onPress, items: menu)
  }
}

private struct MenuSource<Source: View, Items: View>: View {
  let source: Source
  let opensOnPress: Bool
  let items: Items
  @State private var isOpen: Bool = false

  var body: some View {
    source
      .responding { _ in
        opensOnPress ? .press { isOpen = true } : .tap(fillsRow: true) { _ in isOpen = true }
      }
      .painting { painting in
        painting.paintContent()
        guard isOpen else { return }
        // An item of a menu within a menu closes both.
        let close: @MainActor () -> Void = {
          [outer = painting.context.environment.placement.closeMenu] in
          isOpen = false
          outer?()
        }
        // iOS puts the first item nearest the finger, by default only outside scrolling content.
        let order = painting.context.environment[default: MenuOrder.automatic]
        let followsFinger =
          order == .priority || order == .automatic && painting.painter.pane == nil
        painting.present(dismiss: close) { area, painter, context in
          painter.addWayOut(of: area, close)
          let frame = painter.paint(
            MenuPanel(items: items), beside: painting.frame, on: .bottom, in: area,
            context: context.changingEnvironment { $0.enterSystemPanel() })
          if followsFinger, frame.maxY <= painting.frame.minY {
            Approximation.ignored.note("the reversed order of a menu that opens upwards")
          }
        }
      }
  }
}

private struct MenuPanel<Items: View>: View {
  let items: Items
  @Environment(\.self) private var environment

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      items.frame(maxWidth: .infinity, alignment: .leading)
    }
    .buttonStyle(MenuButtonStyle())
    .toggleStyle(MenuToggleStyle())
    .labelStyle(.titleAndIcon)
    .padding(.horizontal, environment.hasGlass ? 22 : 16)
    .padding(.vertical, environment.hasGlass ? 10 : 0)
    .scrollingIfTall()
    .frame(maxWidth: environment.dynamicTypeSize.isAccessibilitySize ? 370 : 250)
    .systemPanel(in: RoundedRectangle(cornerRadius: environment.hasGlass ? 32 : 13))
  }
}

private struct MenuButtonStyle: PrimitiveButtonStyle {
  @Environment(\.isEnabled) private var isEnabled

  func makeBody(configuration: Configuration) -> some View {
    configuration.label
      .foregroundStyle(
        Color(
          system: !isEnabled ? .tertiaryLabel : configuration.role == .destructive ? .red : .label)
      )
      .padding(.vertical, 10)
      .frame(maxWidth: .infinity, minHeight: 42, alignment: .leading)
  }
}

private struct MenuToggleStyle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack(alignment: .firstTextBaseline) {
      Image(systemName: "checkmark").font(.footnote.weight(.semibold)).decorative()
        .opacity(configuration.isOn ? 1 : 0)
      configuration.label
    }
    .padding(.vertical, 10)
    .frame(maxWidth: .infinity, minHeight: 42, alignment: .leading)
  }
}
