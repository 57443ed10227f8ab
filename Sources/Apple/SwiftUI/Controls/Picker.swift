internal import VitrineModel

public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  @Binding private var selection: SelectionValue
  private let label: Label
  private let content: Content
  private let callSite: CallSite? = AppCode.callSite()
  @Environment(\.self) private var environment

  public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    self.init(selection: selection, label: label(), content: content)
  }

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content)
  {
    _selection = selection
    self.label = label
    self.content = content()
  }

  public var body: some View {
    Group {
      switch environment[default: _PickerKind.automatic] {
      case _ where environment.placement.closeMenu != nil: toggles
      case .automatic: menu(isTinted: !isInRow)
      case .menu: menu(isTinted: true)
      case .segmented: segments
      case .palette: segments.noting(.substitutedStyle, "a palette picker")
      case .navigationLink: link
      case .inline where isInRow: rows(thenLeaving: false)
      case .inline, .wheel: wheel.noting(.substitutedStyle, "a wheel picker")
      }
    }
    .standardControl()
    .systemDrawn("Picker", callSite: callSite)
  }

  private var isInRow: Bool { environment.enclosingList != nil }

  private var chosen: some View {
    Primitive { context in
      Array(content.taggedNodes(in: context).filter { $0.isTagged(selection) }.prefix(1))
    }
    .environment(\.enclosingList, nil)
  }

  @ViewBuilder private func menu(isTinted: Bool) -> some View {
    let button = HStack(spacing: 4) {
      chosen
      Image(systemName: "chevron.up.chevron.down").font(.footnote.weight(.medium)).decorative()
    }
    .foregroundStyle(isTinted ? environment.controlInk : AnyShapeStyle(Color.secondary))
    Group {
      if isInRow {
        LabeledRow(label: label) { button }
      } else {
        button.padding(.horizontal, 12).padding(.vertical, 7)
      }
    }
    .opening(menu: toggles).menuOrder(.fixed)
    .control(.button, label: label, callSite: callSite)
  }

  /// The options as a menu lists them.
  private var toggles: Primitive {
    Primitive { context in
      content.taggedNodes(in: context).enumerated().flatMap { index, option in
        Toggle(
          isOn: Binding {
            option.isTagged(selection)
          } set: { _ in
            option.select(in: $selection)
          }
        ) { option.view }
        .nodes(in: context.aside(index + 1))
      }
    }
  }

  private var link: some View {
    NavigationLink {
      List { rows(thenLeaving: true) }
    } label: {
      LabeledRow(label: label) { chosen.foregroundStyle(Color.secondary) }
    }
  }

  @ViewBuilder private func rows(thenLeaving leaves: Bool) -> some View {
    if !leaves, !environment[default: LabelVisibility()].isHidden { label }
    Primitive { context in
      content.taggedNodes(in: context).enumerated().map { index, option in
        HStack {
          option.view.frame(maxWidth: .infinity, alignment: .leading)
          if option.isTagged(selection) {
            Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint)
          }
        }
        .tappable(fillsRow: true) {
          option.select(in: $selection)
          if leaves { context.environment.dismiss() }
        }
        .control(.button, callSite: callSite)
        .layeredNode(in: context.aside(index + 1))
      }
    }
  }

  /// Segments keep their size at every text size.
  private var segments: some View {
    Primitive { context in
      let options = { (weight: Font.Weight) in
        content.font(.system(size: 13, weight: weight)).lineLimit(1).foregroundStyle(Color.primary)
          .environment(\.enclosingList, nil).systemSized().taggedNodes(in: context)
      }
      let selected = options(.semibold).enumerated().first { $0.element.isTagged(selection) }
      var nodes = options(.regular)
      if let selected { nodes[selected.offset] = selected.element }
      return SegmentedControl(segments: nodes, selected: selected?.offset) {
        $0.select(in: $selection)
      }.nodes(
        in: context.aside(1))
    }
    .control(.button, callSite: callSite)
    .alignmentGuide(.listRowSeparatorLeading) { _ in 0 }
    .overhangingRow()
  }

  /// The wheel is flat, and shows the three options on each side of the selection.
  private var wheel: some View {
    Primitive { context in
      let options = content.font(.system(size: 21)).lineLimit(1).systemSized().environment(
        \.enclosingList, nil
      )
      .taggedNodes(in: context)
      let middle = options.firstIndex { $0.isTagged(selection) } ?? 0
      return ZStack {
        RoundedRectangle(cornerRadius: 8).fill(.fill.quaternary).frame(height: 34).padding(
          .horizontal, 9)
        ForEach(options.indices.filter { abs($0 - middle) <= 3 }, id: \.self) { index in
          options[index].view.opacity([1, 0.4, 0.25, 0.1][abs(index - middle)])
            .tappable { options[index].select(in: $selection) }
            .offset(y: CGFloat(index - middle) * 30)
        }
      }
      .frame(height: 216)
      .nodes(in: context.aside(1))
    }
  }
}

extension Picker where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, label: Text(titleKey), content: content)
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, label: Text(title), content: content)
  }
}

extension Picker where Label == SwiftUI.Label<Text, Image> {
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(
      selection: selection, label: Label(titleKey, systemImage: systemImage), content: content)
  }
}
