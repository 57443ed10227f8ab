internal import VitrineModel

/// It keeps its size at every text size. The figures for iOS 26 were measured by others.
struct TabBar: View {
  let tabs: [Node]
  let selected: Int
  let select: (Int) -> Void
  @Environment(\.hasGlass) private var hasGlass

  var body: some View {
    if hasGlass {
      buttons.padding(4).frame(maxWidth: CGFloat(tabs.count) * 90).frame(height: 58)
        .systemPanel(in: Capsule()).padding(.horizontal, 20)
    } else {
      buttons.frame(height: 49)
    }
  }

  /// Five tabs fit. With more, the fifth place leads to the rest.
  private var buttons: some View {
    let shown = tabs.count > 5 ? 4 : tabs.count
    return HStack(spacing: 0) {
      ForEach(0..<shown) { index in
        button(for: index).tappable { select(index) }.control(.button, callSite: nil)
      }
      if shown < tabs.count {
        let label = Label {
          Text(system: .more)
        } icon: {
          Image(systemName: "ellipsis")
        }
        TabButton(label: AnyView(label), badge: nil, isSelected: selected >= shown)
          .opening(menu: rest(after: shown)).menuOrder(.fixed)
          .control(.button, callSite: nil)
      }
    }
    .systemSized()
  }

  private func button(for index: Int) -> TabButton {
    TabButton(
      label: tabs[index].traits[TabItemKey.self], badge: tabs[index].traits[BadgeKey.self],
      isSelected: index == selected)
  }

  private func rest(after shown: Int) -> some View {
    ForEach(shown..<tabs.count) { index in
      Button(action: { select(index) }, label: { tabs[index].traits[TabItemKey.self] })
    }
    .noting(.substitutedStyle, "the list behind a More tab")
  }
}

private struct TabButton: View {
  let label: AnyView?
  let badge: Text?
  let isSelected: Bool
  @Environment(\.hasGlass) private var hasGlass

  var body: some View {
    VStack(spacing: 0) {
      ZStack { label.labelPart(isTitle: false) }.font(.system(size: 22)).symbolVariant(.fill)
        .frame(height: 30)
        .overlay(alignment: .topTrailing) { bubble.alignmentGuide(.trailing) { _ in 6 } }
      label.labelPart(isTitle: true).font(.system(size: 10, weight: .medium))
    }
    .lineLimit(1)
    .foregroundStyle(
      isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(hasGlass ? Color.primary : .gray)
    )
    .padding(.top, hasGlass ? 3 : 4)
    .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity, alignment: .top)
    .background { if hasGlass, isSelected { Capsule().fill(.fill.tertiary) } }
    .accessibilityShowsLargeContentViewer { label }
  }

  private var bubble: some View {
    badge?.font(.system(size: 13)).foregroundStyle(.white).fixedSize()
      .padding(.horizontal, 5).frame(minWidth: 18, minHeight: 18).background(.red, in: .capsule)
      .painting { painting in
        // iOS draws it over the icon, in colours of its own.
        for index in painting.paintContentElements() {
          painting.painter.elements[index].inspection = nil
        }
      }
  }
}
