/// Leading items, a title and trailing items. The title is centred unless the items push it aside.
struct BarRowLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    let (leading, title, trailing) = (subviews[0], subviews[1], subviews[2])
    let side = ProposedViewSize(width: nil, height: bounds.height)
    leading.place(at: CGPoint(x: bounds.minX, y: bounds.midY), anchor: .leading, proposal: side)
    trailing.place(at: CGPoint(x: bounds.maxX, y: bounds.midY), anchor: .trailing, proposal: side)

    let start = bounds.minX + leading.sizeThatFits(side).width + 8
    let end = bounds.maxX - trailing.sizeThatFits(side).width - 8
    let room = ProposedViewSize(width: max(0, end - start), height: bounds.height)
    let width = title.sizeThatFits(room).width
    let x = max(start, min(bounds.midX - width / 2, end - width))
    title.place(at: CGPoint(x: x, y: bounds.midY), anchor: .leading, proposal: room)
  }
}
