internal import VitrineModel

extension EnvironmentValues {
  /// What the lazy stack that the view is directly in keeps in sight.
  var pinnedViews: PinnedScrollableViews {
    get { self[default: []] }
    set { self[default: []] = newValue }
  }
}

extension View {
  /// Marks a lazy container. Only a vertical one's headers are pinned.
  func lazy(_ axis: Axis, pinning pinned: PinnedScrollableViews) -> some View {
    let supported = pinned.intersection(axis == .vertical ? .sectionHeaders : [])
    return changingEnvironment { ($0.isLazy, $0.pinnedViews) = (true, supported) }
      .ignoring("the pinning of footers, and of headers in a row,", if: pinned != supported)
  }
}

/// A section's header and rows, with the header held at the top of the scroll view until the rows end.
struct PinnedSection<Header: View, Rows: View>: View {
  private final class Extent { var bottom: CGFloat = -.infinity }

  let header: Header
  let rows: Rows

  var body: some View {
    let extent = Extent()
    // The header is painted after the rows, so that it covers them and knows where they end.
    header.painting { painting in
      let painter = painting.painter
      let pane = painter.panes.last { $0.id == painter.pane }
      let drop =
        min(pane?.window.minY ?? -.infinity, extent.bottom - painting.frame.height)
        - painting.frame.minY
      guard drop > 0 else { return painting.paintContent() }
      painter.capturing(\.pane, startingFrom: pane?.parent) {
        painting.paintContent(offset: CGSize(width: 0, height: drop))
      }
    }
    .zIndex(1)
    rows.environment(\.pinnedViews, []).painting { painting in
      extent.bottom = max(extent.bottom, painting.frame.maxY)
      painting.paintContent()
    }
  }
}
