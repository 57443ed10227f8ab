internal import VitrineModel

struct NavigationBar: View {
  let page: Page
  /// The page that the back button leads to.
  let previous: Page?
  let margin: CGFloat
  /// On a phone on its side, titles are never large.
  let isShort: Bool
  /// Whether the content has scrolled, and taken the large title with it.
  var isCollapsed: Bool = false
  @Environment(\.self) private var environment

  var isEmpty: Bool {
    page.title == nil && previous == nil && page.searchField == nil
      && page.items.allSatisfy { [.bottom, .keyboard].contains($0.placement.slot) }
  }

  var hasLargeTitle: Bool {
    guard let title = page.title, page.displayMode != .inline, !isShort, !isCollapsed else {
      return false
    }
    return !title.string(in: environment).isEmpty
  }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      BarRowLayout {
        HStack(spacing: environment.hasGlass ? 8 : 16) {
          if let previous, page.hidesBackButton != true { backButton(to: previous) }
          items(in: .leading)
        }
        HStack {
          if has(.principal) {
            items(in: .principal)
          } else if !hasLargeTitle {
            title(page.title)?.font(.headline).limitedToBarSizes()
          }
        }
        HStack(spacing: environment.hasGlass ? 8 : 16) {
          if has(.overflow) { overflow }
          items(in: .trailing)
        }
      }
      .frame(height: isShort ? 32 : environment.isElevated && !environment.hasGlass ? 56 : 44)
      .padding(.top, environment.hasGlass && environment.isElevated ? 16 : 0)
      .padding(.bottom, environment.hasGlass && !isShort ? 10 : 0)
      if hasLargeTitle {
        title(page.title)?.font(.largeTitle.bold()).padding(.top, 3).padding(.bottom, 8).frame(
          minHeight: 52)
      }
      page.searchField?.padding(.top, 1).padding(.bottom, 15)
    }
    .lineLimit(1)
    .systemSized()
    .padding(.horizontal, margin)
  }

  /// The bar keeps a title's words and drops its styling.
  private func title(_ text: Text?) -> (some View)? {
    text.map {
      Text(content: .verbatim($0.string(in: environment)), callSite: $0.callSite).foregroundStyle(
        Color.primary)
    }
  }

  private func backButton(to previous: Page) -> some View {
    // iOS falls back on "Back" when the title would crowd the bar.
    let words = previous.title?.string(in: environment) ?? ""
    let arrow = Image(systemName: "chevron.backward").font(.body.weight(.semibold)).imageScale(
      .large
    ).decorative()
    return Group {
      if environment.hasGlass {
        arrow.frame(width: 44, height: 44).systemPanel(in: Circle()).allowsHitTesting(false)
      } else {
        HStack(spacing: 5) {
          arrow
          ((1...14).contains(words.count) ? Text(verbatim: words) : Text(system: .back)).font(.body)
        }
        .foregroundStyle(.tint)
        .padding(.leading, -8)
      }
    }
    .tappable { environment.dismiss() }
    .control(.button, label: Text(system: .back), callSite: nil)
    .limitedToBarSizes()
  }

  private var overflow: some View {
    let hidden = page.items.filter { $0.placement.slot == .overflow }
    let menu = Menu {
      ForEach(hidden.indices, id: \.self) { hidden[$0].inMenu }
    } label: {
      Label {
        Text(system: .more)
      } icon: {
        Image(systemName: environment.hasGlass ? "ellipsis" : "ellipsis.circle")
      }
    }
    return BarItems(items: [AnyView(menu.styledForBar(at: .automatic))])
  }

  private func has(_ slot: ToolbarItemPlacement.Slot) -> Bool {
    page.items.contains { $0.placement.slot == slot }
  }

  private func items(in slot: ToolbarItemPlacement.Slot) -> some View {
    BarItems(
      items: page.items.filter { $0.placement.slot == slot }.map { AnyView($0.view) },
      floats: slot != .principal)
  }
}

struct BottomBar: View {
  let items: [BarItem]
  let margin: CGFloat

  var body: some View {
    HStack { BarItems(items: items.map { AnyView($0.view) }, floats: false) }.padding(
      .horizontal, margin
    ).frame(maxWidth: .infinity).frame(
      height: 49)
  }
}

private struct BarItems: View {
  let items: [AnyView]
  /// Whether they share a capsule of glass, where there is glass.
  var floats: Bool = true
  @Environment(\.hasGlass) private var hasGlass

  var body: some View {
    Primitive { context in
      let nodes = ForEach(items.indices, id: \.self) { items[$0] }.nodes(in: context)
      guard hasGlass, floats, !nodes.isEmpty else { return nodes }
      return HStack(spacing: 18) { nodes.views }
        .padding(.horizontal, nodes.contains { $0.leaves.contains { $0 is TextNode } } ? 16 : 10)
        .frame(minWidth: 44).frame(height: 44)
        .systemPanel(in: Capsule())
        .nodes(in: context)
    }
  }
}
