internal import VitrineModel

@MainActor
struct TabPainting {
  let tabs: [Node]
  let selected: Int
  let select: (Int) -> Void
  let frame: CGRect
  let painter: Painter
  let context: ViewContext

  func paintWithBar() {
    let screen = painter.bleeding(frame)
    // Others measured the 83 on iOS 26; it includes the home indicator.
    let barHeight = context.environment.hasGlass ? max(49, 83 - (screen.maxY - frame.maxY)) : 49
    let wasHidden = context.store.cell(for: context.identity) { false }
    var free = frame
    if !wasHidden.value { free.size.height = max(0, frame.height - barHeight) }
    keepVisitedTabs { painter.paintRoot($0, in: free, of: screen, context: context) }

    let firstElement = painter.elements.count
    var appearance = BarAppearance()
    painter.paint(Color(system: .systemBackground), in: screen, aligned: .center, context: context)
    painter.inspectingPreferences {
      painter.paintRoot(tabs[selected].view, in: free, of: screen, context: context)
    } _: {
      appearance = $0[BarAppearances.self][.tabBar]
    }
    let isHidden = appearance.visibility == .hidden
    if isHidden != wasHidden.value { painter.corrections.append { wasHidden.value = isHidden } }
    guard !isHidden else { return }

    if context.environment.horizontalSizeClass == .regular {
      Approximation.substitutedStyle.note("an iPad's tab bar")
    }
    let bar = TabBar(tabs: tabs, selected: selected, select: select)
    if context.environment.hasGlass {
      return painter.paint(bar.padding(.bottom, 23), in: screen, aligned: .bottom, context: context)
    }
    let isCovering = painter.hasElements(from: firstElement, below: free.maxY)
    painter.paint(
      bar.barBackground(appearance, edge: .bottom, isCovering: isCovering), in: frame,
      aligned: .bottom, context: context)
  }

  func paintAsPages(showingDots: Bool) {
    func paint(_ page: Primitive) {
      let filling = page.frame(maxWidth: .infinity, maxHeight: .infinity).clipped()
      painter.paint(filling, in: frame, aligned: .center, context: context)
    }
    keepVisitedTabs(paint)
    painter.responders.append(Responder(frame: frame, kind: .scroll(pane: nil, turnPage)))
    paint(tabs[selected].view)
    guard showingDots else { return }
    let hasBackground = context.environment[default: PageIndexViewStyle()].hasBackground
    let dots = HStack(spacing: 10) {
      ForEach(tabs.indices, id: \.self) {
        Circle().fill(.white.opacity($0 == selected ? 1 : 0.45)).frame(width: 8, height: 8)
      }
    }
    .padding(.horizontal, 12).padding(.vertical, 9)
    .background(Color.gray.opacity(hasBackground ? 0.4 : 0), in: .capsule)
    painter.paint(dots.padding(.bottom, 10), in: frame, aligned: .bottom, context: context)
  }

  private func turnPage(_ move: CGSize) -> Bool {
    let isForward = (move.width > 0) == (context.environment.layoutDirection == .leftToRight)
    let next = selected + (isForward ? 1 : -1)
    guard abs(move.width) > abs(move.height), tabs.indices.contains(next) else { return false }
    select(next)
    return true
  }

  /// A tab that has been left keeps its state, such as its scroll position and its pushed pages.
  private func keepVisitedTabs(_ paint: (Primitive) -> Void) {
    let visited = context.store.cell(for: context.aside(0).identity) { Set<Int>() }
    visited.value.insert(selected)
    for index in visited.value.sorted() where index != selected && index < tabs.count {
      painter.capturing(\.preferences, startingFrom: PreferenceValues()) {
        painter.paintOutOfSight { paint(tabs[index].view) }
      }
    }
  }
}
