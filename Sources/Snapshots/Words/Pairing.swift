import Foundation

/// Works out which mark in a new picture is which in the old one.
struct Pairing {
  /// For each new mark, the index of the old one.
  private(set) var partners: [Int?]
  private let old: [Mark]
  private let new: [Mark]

  /// The old marks that have no partner.
  var gone: [Int] { Set(old.indices).subtracting(partners.compactMap { $0 }).sorted() }

  /// The surest evidence is used first. Marks that are alike are paired in their order.
  init(old: [Mark], new: [Mark]) {
    self.old = old
    self.new = new
    partners = Array(repeating: nil, count: new.count)
    pair { [$0.role, $0.identifier, $0.text, "\($0.frame)"] }
    pair { mark in mark.identifier.map { [mark.role, $0] } }
    pair { [$0.role, $0.text] }
    pairByPlace()
  }

  private mutating func pair(by key: (Mark) -> [String?]?) {
    var waiting = Dictionary(grouping: gone.reversed()) { key(old[$0]) }
    for index in new.indices where partners[index] == nil {
      if let key = key(new[index]) { partners[index] = waiting[key]?.popLast() }
    }
  }

  /// What is left has other words, and is the same thing if it overlaps where that was.
  private mutating func pairByPlace() {
    var waiting = gone
    for (index, mark) in new.enumerated() where partners[index] == nil {
      func distance(_ other: Int) -> CGFloat {
        hypot(old[other].frame.midX - mark.frame.midX, old[other].frame.midY - mark.frame.midY)
      }
      let nearest = waiting.filter {
        old[$0].role == mark.role && old[$0].frame.intersects(mark.frame)
      }
      .min { distance($0) < distance($1) }
      partners[index] = nearest
      waiting.removeAll { $0 == nearest }
    }
  }
}
