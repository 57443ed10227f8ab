/// What a node has worked out for each size that it was offered.
struct ProposalCache<Value> {
  private struct Key: Hashable {
    let width: CGFloat?
    let height: CGFloat?
  }

  /// Most nodes get a handful of offers, which are quicker to search than to hash.
  private static var searchLimit: Int { 8 }

  private var first: [(proposal: ProposedViewSize, value: Value)] = []
  private var rest: [Key: Value] = [:]

  subscript(proposal: ProposedViewSize) -> Value? {
    first.last { $0.proposal == proposal }?.value
      ?? rest[Key(width: proposal.width, height: proposal.height)]
  }

  mutating func add(_ value: Value, for proposal: ProposedViewSize) {
    guard first.count == Self.searchLimit else { return first.append((proposal, value)) }
    rest[Key(width: proposal.width, height: proposal.height)] = value
  }
}
