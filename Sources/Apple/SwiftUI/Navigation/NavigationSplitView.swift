/// Shows one column at a time, as a phone does: the next is pushed once a list has a selection.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let sidebar: Sidebar
  private let content: Content
  private let detail: Detail

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder content: () -> Content,
    @ViewBuilder detail: () -> Detail
  ) {
    self.sidebar = sidebar()
    self.content = content()
    self.detail = detail()
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility> = .constant(.automatic),
    @ViewBuilder sidebar: () -> Sidebar, @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    self.init(sidebar: sidebar, content: { EmptyView() }, detail: detail)
  }

  public var body: some View {
    NavigationStack {
      if Content.self == EmptyView.self {
        sidebar.leading(to: detail)
      } else {
        sidebar.leading(to: content.leading(to: detail))
      }
    }
    .notingColumns(of: "NavigationSplitView")
  }
}

public enum NavigationSplitViewVisibility: Codable, Sendable {
  case automatic, all, doubleColumn, detailOnly
}

extension View {
  fileprivate func leading(to column: some View) -> Primitive {
    painting { painting in
      painting.painter.inspectingPreferences(of: { painting.paintContent() }) { values in
        if let deselect = values[ListDeselection.self] {
          values[Page.self].pushed = Page.Pushed(view: column.detached(from: painting.context)) {
            deselect()
          }
        }
      }
    }
  }

  // A single column is as wide as the screen.
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View { self }
  public func navigationSplitViewColumnWidth(
    min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil
  ) -> some View { self }
}
