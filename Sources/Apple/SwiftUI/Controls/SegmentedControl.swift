internal import VitrineModel

struct SegmentedControl: View {
  let segments: [Node]
  let selected: Int?
  let select: (Node) -> Void
  @Environment(\.self) private var environment

  var body: some View {
    HStack(spacing: 0) {
      ForEach(segments.indices, id: \.self) { index in
        segments[index].view.padding(.horizontal, 6)
          .frame(minWidth: 0, maxWidth: .infinity).frame(height: 32)
          .tappable { select(segments[index]) }
          .background { if index == selected { thumb } }
          .overlay(alignment: .leading) {
            if index > 0, index != selected, index - 1 != selected {
              Color(system: .separator).frame(width: 1, height: 16).opacity(0.5)
            }
          }
      }
    }
    .background(.fill.tertiary, in: RoundedRectangle(cornerRadius: environment.hasGlass ? 16 : 9))
    .opacity(environment.isEnabled ? 1 : 0.5)
  }

  private var thumb: some View {
    RoundedRectangle(cornerRadius: environment.hasGlass ? 14 : 7)
      .fill(environment.colorScheme == .dark ? Color(system: .gray2) : .white)
      .shadow(color: .black.opacity(0.12), radius: 4, y: 2)
      .padding(2)
  }
}
