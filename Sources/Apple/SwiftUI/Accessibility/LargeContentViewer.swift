extension View {
  public func accessibilityShowsLargeContentViewer() -> some View {
    accessibilityShowsLargeContentViewer { self }
  }

  /// At accessibility sizes, a long press shows the content enlarged in the middle of the screen.
  public func accessibilityShowsLargeContentViewer<V: View>(
    @ViewBuilder _ largeContentView: () -> V
  ) -> some View {
    let viewer = LargeContentViewer(content: largeContentView())
    return painting { painting in
      let (painter, context) = (painting.painter, painting.context)
      defer { painting.paintContent() }
      guard context.environment.systemTextSize.isAccessibilitySize else { return }
      painter.responders.append(
        Responder(frame: painting.frame, kind: .press { context.store.held = context.identity }))
      guard context.store.held == context.identity else { return }
      painting.present { area, painter, context in
        painter.paint(viewer, in: area.free, aligned: .center, context: context)
      }
    }
  }
}

private struct LargeContentViewer<Content: View>: View {
  let content: Content

  var body: some View {
    VStack(spacing: 8) {
      content.labelPart(isTitle: false).font(.system(size: 80)).symbolVariant(.fill)
      content.labelPart(isTitle: true).font(.system(size: 36)).multilineTextAlignment(.center)
    }
    .foregroundStyle(Color.primary)
    .padding(24)
    .frame(minWidth: 220, minHeight: 220)
    .systemPanel(in: RoundedRectangle(cornerRadius: 20))
    .padding()
    .systemSized()
  }
}
