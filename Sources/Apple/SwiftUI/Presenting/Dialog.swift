internal import VitrineModel

/// An alert, or a confirmation dialog.
struct Dialog {
  let isAlert: Bool
  let title: Text?
  let message: AnyView
  let actions: AnyView
}

/// A dialog's actions, sorted into what the system lays out.
struct DialogParts {
  let fields: [Node]
  let buttons: [Node]
  let cancel: Node?
}

extension Dialog {
  @MainActor
  fileprivate func paint(
    from source: CGRect, over area: SafeArea, with painter: Painter, context: ViewContext
  ) {
    let context = context.changingEnvironment { $0.enterSystemPanel() }
    let parts = parts(in: context)
    if !isAlert, let close = context.environment.placement.closeMenu {
      painter.addWayOut(of: area, close)
    }
    if context.environment.hasGlass, !isAlert {
      let panel = GlassDialog(dialog: self, parts: parts)
      painter.paint(panel, beside: source, on: .top, in: area, context: context.aside(2))
      return
    }
    painter.dim(area.screen, context: context)
    let panel = Group {
      if context.environment.hasGlass {
        GlassDialog(dialog: self, parts: parts)
      } else {
        FlatDialog(dialog: self, parts: parts)
      }
    }
    painter.paint(
      panel.padding(.horizontal, 8), in: area.free, aligned: isAlert ? .center : .bottom,
      context: context.aside(2))
  }

  @MainActor
  private func parts(in context: ViewContext) -> DialogParts {
    let style = DialogButtonStyle(isAlert: isAlert)
    let nodes = actions.buttonStyle(style).textFieldStyle(.roundedBorder).nodes(
      in: context.aside(0))
    func those(_ roles: DialogRole...) -> [Node] {
      nodes.filter { roles.contains($0.traits[DialogRole.self]) }
    }
    var cancel = those(.cancel).first
    // iOS makes sure that there is a way out.
    if cancel == nil, !isAlert || those(.plain).isEmpty {
      let words = Text(system: isAlert && those(.destructive).isEmpty ? .ok : .cancel)
      cancel = Button(role: .cancel, action: {}, label: { words }).buttonStyle(style)
        .layeredNode(in: context.aside(1))
    }
    return DialogParts(fields: those(.other), buttons: those(.plain, .destructive), cancel: cancel)
  }
}

private enum DialogRole: LayoutValueKey {
  case plain, cancel, destructive
  /// Not a button.
  case other

  static var defaultValue: DialogRole { .other }
}

private struct DialogButtonStyle: PrimitiveButtonStyle {
  let isAlert: Bool
  @Environment(\.self) private var environment

  func makeBody(configuration: Configuration) -> some View {
    let role: DialogRole =
      configuration.role.map { $0 == .cancel ? .cancel : .destructive } ?? .plain
    let hasGlass = environment.hasGlass
    let ink =
      hasGlass && environment.isEnabled ? AnyShapeStyle(Color.primary) : environment.controlInk
    configuration.label
      .labelStyle(.titleOnly)
      .font(
        (isAlert || hasGlass ? Font.body : .title3).weight(
          hasGlass ? .medium : role == .cancel ? .semibold : .regular)
      )
      .foregroundStyle(role == .destructive && environment.isEnabled ? AnyShapeStyle(.red) : ink)
      .multilineTextAlignment(.center)
      .padding(10)
      .frame(maxWidth: .infinity, minHeight: hasGlass ? 46 : isAlert ? 44 : 57)
      .background { if hasGlass { RoundedRectangle(cornerRadius: 23).fill(.fill.secondary) } }
      .layoutValue(key: DialogRole.self, value: role)
  }
}

extension View {
  /// `make` is called only while the dialog is presented.
  func showing(while isPresented: Binding<Bool>, _ make: () -> Dialog?) -> Primitive {
    let dialog = isPresented.wrappedValue ? make() : nil
    return painting { painting in
      painting.paintContent()
      guard let dialog else { return }
      painting.present(dismiss: { isPresented.wrappedValue = false }) {
        dialog.paint(from: painting.frame, over: $0, with: $1, context: $2)
      }
    }
  }
}
