internal import VitrineModel

/// One row, with its background and separators. Others measured the figures for iOS 26.
struct ListRow: View {
  let content: Node
  /// The row below, on the same card.
  let next: Node?
  let isFirst: Bool
  let margin: CGFloat
  @Environment(\.self) private var environment

  private var options: RowOptions { content.traits[RowOptions.self] }
  private var kind: ListKind { environment.listOptions.kind }

  private var insets: EdgeInsets {
    let vertical = environment.scaled(environment.hasGlass ? 15 : 11)
    return options.insets
      ?? EdgeInsets(top: vertical, leading: margin, bottom: vertical, trailing: margin)
  }

  var body: some View {
    let radius: CGFloat = !kind.hasCards ? 0 : environment.hasGlass ? 26 : 10
    let (top, bottom) = (isFirst ? radius : 0, next == nil ? radius : 0)
    HStack {
      content.view.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
      content.traits[BadgeKey.self]?.foregroundStyle(Color.secondary)
    }
    .padding(insets)
    .frame(minHeight: environment.defaultMinListRowHeight)
    .background { background }
    .painting(paintWithSeparators)
    .swipeable(options.swipe)
    .clipShape(
      UnevenRoundedRectangle(
        topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom,
        topTrailingRadius: top))
  }

  @ViewBuilder private var background: some View {
    if let own = options.background {
      own
    } else if options.isSelected {
      Color(system: .gray4)
    } else {
      Color(system: kind.isGrouped ? .secondarySystemGroupedBackground : .systemBackground)
    }
  }

  private func paintWithSeparators(_ painting: Painting) {
    let (painter, first) = (painting.painter, painting.painter.mark)
    let inner = painting.paintContentElements()
    if let tap = painter.rowAction(since: first) ?? options.select {
      painter.responders.insert(
        Responder(frame: painting.frame, kind: .tap(tap)), at: first.responders)
    }
    // A separator starts at the row's guide, or else where its first text does, unless that is a
    // value at the far end.
    let offer = ProposedViewSize(
      width: painting.frame.width - insets.leading - insets.trailing, height: nil)
    let guide = content.explicitGuide(HorizontalAlignment.listRowSeparatorLeading.key, for: offer)
    let textStart = painting.painter.elements[inner].first { $0.role == .text }.map {
      environment.layoutDirection == .rightToLeft
        ? painting.frame.maxX - $0.frame.maxX : $0.frame.minX - painting.frame.minX
    }
    let start =
      guide.map { $0 + insets.leading }
      ?? textStart.flatMap { $0 < painting.frame.width / 2 ? $0 : nil }
    let line =
      (options.bottomTint ?? next?.traits[RowOptions.self].topTint ?? Color(system: .separator))
      .frame(height: environment.hasGlass ? 1 : environment.pixelLength)
    if kind == .grouped, isFirst, !options.hiddenSectionSeparators.contains(.top) {
      painting.paint(line, aligned: .top)
    }
    guard hasSeparatorBelow else { return }
    let isFullWidth = kind == .grouped && next == nil
    painting.paint(
      line.padding(.leading, isFullWidth ? 0 : start ?? insets.leading)
        .padding(.trailing, kind == .inset || environment.hasGlass && !isFullWidth ? margin : 0),
      aligned: .bottom)
  }

  private var hasSeparatorBelow: Bool {
    if options.hiddenSeparators.contains(.bottom) { return false }
    guard let next else {
      return !kind.hasCards && !options.hiddenSectionSeparators.contains(.bottom)
    }
    return !next.traits[RowOptions.self].hiddenSeparators.contains(.top)
  }
}

extension HorizontalAlignment {
  private enum SeparatorStart: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
  }

  public static let listRowSeparatorLeading: HorizontalAlignment = Self(SeparatorStart.self)
}

/// A label's icon in a row: large, tinted, and centred in a slot so that titles line up.
struct ListIcon: View {
  let icon: _StylePart
  @Environment(\.self) private var environment

  var body: some View {
    icon.imageScale(.large)
      .foregroundStyle(
        environment.foreground == nil ? environment.controlInk : AnyShapeStyle(.foreground)
      )
      .frame(width: environment.scaled(24))  // Measured by others on iOS 26.
      .overhangingRow()
  }
}

extension View {
  /// Lets a control reach into its row's margins, so that the row is as tall as one of text.
  func overhangingRow(by length: CGFloat = 5) -> some View {
    EnvironmentReader { padding(.vertical, $0.enclosingList == nil ? 0 : -length) }
  }
}
