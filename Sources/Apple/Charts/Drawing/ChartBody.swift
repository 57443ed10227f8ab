/// The plot, with the axes' labels, their titles and the legend around it.
struct ChartBody: View {
  private let model: ChartModel

  init(_ model: ChartModel) { self.model = model }

  var body: some View {
    let (options, legend) = (model.options, model.options.legend)
    let labelled = model.guides.filter { $0.label != nil }
    AxisFrame(x: model.x, y: model.y, labels: labelled.map(AxisFrame.Label.init)) {
      let plot = ChartPlotContent(model: model)
      ZStack { options.plotStyle?(plot) ?? AnyView(plot) }
      ForEach(labelled.indices, id: \.self) { label(of: labelled[$0]) }
    }
    .beside(
      options.x.title?.view, options.x.title?.position.side ?? [0, 1],
      options.x.title?.alignment ?? .leading, spacing: options.x.title?.spacing ?? 4
    )
    .beside(
      options.y.title?.view, options.y.title?.position.side ?? [0, -1],
      options.y.title?.alignment ?? .trailing, spacing: options.y.title?.spacing ?? 4
    )
    .beside(
      legend.isHidden ? nil : legend.content ?? standardLegend, legend.position.side ?? [0, 1],
      legend.alignment ?? .topLeading, spacing: legend.spacing ?? 8)
  }

  private func label(of guide: ChartModel.Guide) -> some View {
    ZStack {
      if guide.isCategory {
        guide.label.lineLimit(1)
      } else {
        // The layout offers no room to a label that would collide with another.
        ViewThatFits(in: .horizontal) {
          guide.label.fixedSize()
          Color.clear.frame(width: 0, height: 0)
        }
      }
    }
    .font(guide.part.font ?? .caption2)
    .foregroundStyle(guide.part.style ?? AnyShapeStyle(Color.secondary))
    .offset(guide.part.offset)
  }

  private var standardLegend: AnyView? {
    let styles = model.styles
    if let ends = styles.quantities {
      return AnyView(
        HStack(spacing: 4) {
          Text(styles.keys.all.first { $0.magnitude == ends.lowerBound }?.words ?? "")
          LinearGradient(gradient: styles.gradient, startPoint: .leading, endPoint: .trailing)
            .frame(width: 60, height: 8)
          Text(styles.keys.all.first { $0.magnitude == ends.upperBound }?.words ?? "")
        })
    }
    let keys = Ordinals(styles.keys.all + model.symbols.all).all
    guard !keys.isEmpty else { return nil }
    let isColumn = model.options.legend.position.side?.y == 0
    return AnyView(
      Wrapping(isColumn: isColumn) {
        ForEach(keys, id: \.self) { key in
          HStack(spacing: 4) {
            model.symbol(for: key)
              .fill(styles.keys[key] == nil ? AnyShapeStyle(.tint) : styles.style(for: key))
              .frame(width: 8, height: 8)
            Text(key.words).lineLimit(1)
          }
        }
      })
  }
}

extension View {
  @ViewBuilder
  fileprivate func beside(
    _ other: AnyView?, _ side: SIMD2<Int>, _ alignment: Alignment, spacing: CGFloat
  ) -> some View {
    let other = other?.font(.caption2).foregroundStyle(Color.secondary).layoutPriority(1)
    if other == nil {
      self
    } else if side == .zero {
      overlay(alignment: alignment) { other }
    } else if side.y == 0 {
      HStack(alignment: alignment.vertical, spacing: spacing) {
        if side.x < 0 { other }
        self
        if side.x > 0 { other }
      }
    } else {
      VStack(alignment: side.x > 0 ? .trailing : alignment.horizontal, spacing: spacing) {
        if side.y < 0 { other }
        self
        if side.y > 0 { other }
      }
    }
  }
}

/// Rows of views, as many to a row as fit.
private struct Wrapping: Layout {
  let isColumn: Bool

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    frames(of: subviews, in: proposal).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
  ) {
    for (subview, frame) in zip(subviews, frames(of: subviews, in: proposal)) {
      subview.place(
        at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
        proposal: ProposedViewSize(width: proposal.width, height: nil))
    }
  }

  private func frames(of subviews: Subviews, in proposal: ProposedViewSize) -> [CGRect] {
    var next = CGPoint.zero
    return subviews.map { subview in
      let size = subview.sizeThatFits(ProposedViewSize(width: proposal.width, height: nil))
      if next.x > 0, isColumn || next.x + size.width > proposal.width ?? .infinity {
        next = CGPoint(x: 0, y: next.y + size.height + 2)
      }
      defer { next.x += size.width + 10 }
      return CGRect(origin: next, size: size)
    }
  }
}
