/// The grid, the marks and their annotations, at a known size.
struct PlotArea: View {
  let model: ChartModel
  let size: CGSize

  var body: some View {
    let geometry = MarkGeometry(model: model, size: size)
    let frames = model.marks.map(geometry.frame)
    let wedges = Wedge.all(for: model.marks, in: size)
    let layers =
      model.guides.compactMap(line) + marks(frames: frames, wedges: wedges, geometry: geometry)
      + model.marks.indices.flatMap {
        annotations(of: model.marks[$0], at: wedges[$0]?.middle ?? frames[$0])
      }
    ZStack { ForEach(layers.indices, id: \.self) { layers[$0] } }
      .frame(width: size.width, height: size.height)
  }

  private func line(for guide: ChartModel.Guide) -> AnyView? {
    let part = guide.part
    guard part.kind != .label else { return nil }
    let (scale, length, breadth) =
      guide.isOnX ? (model.x, size.width, size.height) : (model.y, size.height, size.width)
    let along = scale.position(
      at: part.isCentered == true ? (guide.start + guide.end) / 2 : guide.start, in: length)
    let tick = part.length ?? (guide.isOnX ? 16 : 4)
    let across: [CGFloat] =
      part.kind == .gridLine
      ? [0, breadth]
      : guide.edge == .top || guide.edge == .leading ? [-tick, 0] : [breadth, breadth + tick]
    let path = Path {
      $0.addLines(across.map { guide.isOnX ? CGPoint(x: along, y: $0) : CGPoint(x: $0, y: along) })
    }
    let stroke = part.stroke ?? StrokeStyle(lineWidth: 0.5, dash: guide.isOnX ? [2, 2] : [])
    return AnyView(path.stroke(part.style ?? .separator, style: stroke).offset(part.offset))
  }

  /// A line or area is drawn whole where its first mark comes, in that mark's style.
  private func marks(frames: [CGRect?], wedges: [Int: Wedge], geometry: MarkGeometry) -> [AnyView] {
    struct Series: Hashable {
      let kind: Mark.Kind
      let keys: [Datum?]

      init(_ mark: Mark) {
        kind = mark.kind
        keys = [mark.series, mark.styleKey, mark.symbolKey]
      }
    }
    var series = Dictionary(
      grouping: model.marks.filter { $0.kind == .line || $0.kind == .area }, by: Series.init)
    return model.marks.enumerated().flatMap { index, mark -> [AnyView] in
      guard let frame = frames[index] else { return [] }
      switch mark.kind {
      case .bar, .rectangle:
        return [view(of: geometry.box(of: mark, in: frame), in: frame, as: mark)]
      case .sector:
        return wedges[index].map {
          [view(of: $0.path(cornerRadius: mark.corners?.radius ?? 0), as: mark)]
        } ?? []
      case .point:
        return [symbol(of: mark, in: frame)]
      case .rule:
        let path = Path { $0.addLines([frame.origin, CGPoint(x: frame.maxX, y: frame.maxY)]) }
        return [view(of: path, as: mark, stroke: mark.stroke ?? StrokeStyle(lineWidth: 2))]
      case .area:
        return series.removeValue(forKey: Series(mark)).map {
          [view(of: geometry.area(of: $0), as: mark)]
        } ?? []
      case .line:
        let stroke = mark.stroke ?? StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)
        let line = series.removeValue(forKey: Series(mark)).map {
          view(of: geometry.line(of: $0), as: mark, stroke: stroke)
        }
        let hasSymbol = mark.symbol != nil || mark.symbolKey != nil
        return [line, hasSymbol ? symbol(of: mark, in: frame) : nil].compactMap { $0 }
      }
    }
  }

  private func symbol(of mark: Mark, in frame: CGRect) -> AnyView {
    var shape = model.symbol(for: mark.symbolKey)
    switch mark.symbol {
    case .view(let view):
      return placed(
        ZStack { view }.fixedSize().foregroundStyle(model.style(of: mark)), in: frame, as: mark)
    case .shape(let own): shape = own
    case nil: break
    }
    let inset = (shape.border?.lineWidth ?? 0) / 2
    return view(
      of: shape.path(in: frame.insetBy(dx: inset, dy: inset)), in: frame, as: mark,
      stroke: shape.border)
  }

  /// The view is as large as the path, since that is what a gradient spans.
  private func view(
    of path: Path, in frame: CGRect? = nil, as mark: Mark, stroke: StrokeStyle? = nil
  ) -> AnyView {
    guard !path.isEmpty else { return AnyView(EmptyView()) }
    let margin = (stroke?.lineWidth ?? 0) / 2
    let frame = frame ?? path.boundingRect.insetBy(dx: -margin, dy: -margin)
    let local = path.offsetBy(dx: -frame.minX, dy: -frame.minY)
    var style = model.style(of: mark)
    if mark.stylesSpanPlot {
      style = AnyShapeStyle(
        style.in(CGRect(origin: CGPoint(x: -frame.minX, y: -frame.minY), size: size)))
    }
    guard let stroke else { return placed(local.fill(style), in: frame, as: mark) }
    return placed(local.stroke(style, style: stroke), in: frame, as: mark)
  }

  private func placed(_ view: some View, in frame: CGRect, as mark: Mark) -> AnyView {
    let sized = AnyView(view.frame(width: frame.width, height: frame.height))
    return AnyView(
      mark.effects.reduce(sized) { AnyView($1($0)) }
        .position(x: frame.midX + mark.offset.width, y: frame.midY + mark.offset.height)
        .zIndex(mark.zIndex ?? 0))
  }

  private func annotations(of mark: Mark, at frame: CGRect?) -> [AnyView] {
    guard let frame else { return [] }
    return mark.annotations.map { note in
      let side =
        note.position.side
        ?? (mark.kind == .sector ? [0, 0] : mark.isHorizontal ? [1, 0] : [0, -1])
      let alignment = Alignment(
        horizontal: [.leading, note.alignment.horizontal, .trailing][side.x + 1],
        vertical: [.top, note.alignment.vertical, .bottom][side.y + 1])
      // An empty frame on the mark's edge, from which the content hangs outwards.
      let outwards = Alignment(
        horizontal: [.trailing, note.alignment.horizontal, .leading][side.x + 1],
        vertical: [.bottom, note.alignment.vertical, .top][side.y + 1])
      return AnyView(
        VStack { note.content }.fixedSize()
          .frame(width: 0, height: 0, alignment: outwards)
          .offset(x: CGFloat(side.x) * note.spacing, y: CGFloat(side.y) * note.spacing)
          .frame(width: frame.width, height: frame.height, alignment: alignment)
          .position(x: frame.midX + mark.offset.width, y: frame.midY + mark.offset.height)
          .zIndex(mark.zIndex ?? 0))
    }
  }
}
