internal import VitrineModel

/// Something shown over the whole screen. As on iOS, of several at once only the first is.
struct Presentation: PreferenceKey {
  /// It is given the screen and the part that is safe.
  let paint: @MainActor (SafeArea, Painter) -> Void

  static func reduce(value: inout Presentation?, nextValue: () -> Presentation?) {
    value = value ?? nextValue()
  }
}

extension Painter {
  /// Paints what the views painted so far have presented, then what that presents, and so on.
  func paintPresentations(over area: SafeArea) {
    while let presentation = preferences[Presentation.self] {
      preferences[Presentation.self] = nil
      // What lies behind is out of a person's reach.
      (elements, responders, panes) = ([], [], [])
      capturing(\.safeArea, startingFrom: nil) { presentation.paint(area, self) }
    }
  }

  /// Lets a tap outside, or a step back, close what is about to be painted.
  func addWayOut(of area: SafeArea, _ close: @escaping @MainActor () -> Void) {
    responders += [.tap { _ in close() }, .back(close)].map {
      Responder(frame: area.screen, kind: $0)
    }
  }

  /// Paints a panel next to the view that opened it: on the side asked for, if there is room.
  /// Returns its frame.
  @discardableResult
  func paint(
    _ panel: some View, beside source: CGRect, on side: VerticalEdge, in area: SafeArea,
    context: ViewContext
  ) -> CGRect {
    let room = area.free.insetBy(dx: min(16, area.free.width / 2), dy: min(8, area.free.height / 2))
    let node = panel.layeredNode(in: context)
    let size = node.size(for: ProposedViewSize(room.size))
    let (above, below) = (source.minY - 8 - size.height, source.maxY + 8)
    let y = (side == .top ? [above, below] : [below, above]).first {
      $0 >= room.minY && $0 + size.height <= room.maxY
    }
    let x = max(room.minX, min(source.midX - size.width / 2, room.maxX - size.width))
    let frame = CGRect(origin: CGPoint(x: x, y: y ?? room.midY - size.height / 2), size: size)
    node.paint(in: frame, for: ProposedViewSize(room.size), with: self)
    return frame
  }

  /// The light figure was measured by others on iOS 26.
  func dim(_ screen: CGRect, context: ViewContext) {
    let veil = Color.black.opacity(context.environment.colorScheme == .dark ? 0.48 : 0.2)
    paint(veil, in: screen, aligned: .center, context: context)
  }
}

extension Painting {
  /// Has `paint` run once the rest of the screen is drawn.
  func present(
    dismiss: (@MainActor () -> Void)? = nil,
    paint: @escaping @MainActor (SafeArea, Painter, ViewContext) -> Void
  ) {
    let context = context.aside(0).changingEnvironment { $0.leaveForPresentation(dismiss: dismiss) }
    context.environment.noteSystemDesign()
    Presentation.reduce(value: &painter.preferences[Presentation.self]) {
      Presentation { paint($0, $1, context) }
    }
  }
}

extension View {
  /// Scrolls only if it is taller than its room, as a dialog or a menu at large sizes is.
  func scrollingIfTall() -> some View {
    ViewThatFits(in: .vertical) {
      self
      ScrollView { self }
    }
  }
}

extension EnvironmentValues {
  /// The surroundings of a toolbar item before its bar styled it.
  var outsideBar: Shared<EnvironmentValues>? {
    get { self[default: Shared<EnvironmentValues>?.none] }
    set { self[default: Shared<EnvironmentValues>?.none] = newValue }
  }

  /// What is presented from a row or a bar does not look like one.
  fileprivate mutating func leaveForPresentation(dismiss: (@MainActor () -> Void)?) {
    if let outside = outsideBar?.value {
      typealias LabelLook = ControlStyle<LabelStyleConfiguration>?
      self[default: LabelLook.none] = outside[default: LabelLook.none]
      (font, lineLimit, imageScale) = (outside.font, outside.lineLimit, outside.imageScale)
      (dynamicTypeSize, styles, outsideBar) = (outside.dynamicTypeSize, outside.styles, nil)
    }
    (enclosingList, searchField, isLazy, isSystemSized) = (nil, nil, false, false)
    scrollOptions = ScrollOptions()
    placement = PagePlacement(dismiss: dismiss)
  }

  /// A dialog or a menu takes none of the app's styling, and closes when a button in it is tapped.
  mutating func enterSystemPanel() {
    (isElevated, isEnabled, isSystemSized) = (true, true, true)
    (foreground, lineLimit, textCase, textStyling) = (nil, nil, nil, Shared(TextStyling()))
    (dynamicTypeSize, multilineTextAlignment) = (systemTextSize, .leading)
    placement.closeMenu = placement.dismiss
  }
}
