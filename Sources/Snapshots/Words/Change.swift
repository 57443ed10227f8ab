import Foundation
import VitrineModel

/// One sentence on how a picture differs.
package struct Change: Sendable, Equatable {
  package let words: String
  /// The index, among the new picture's elements, of the one that it is about.
  package var element: Int?
  /// Whether text is now cut off.
  package var isAlarming: Bool = false
}

extension Change {
  /// What a reader most needs to hear comes first.
  private enum Weight: Comparable { case cutOff, content, type, size, place }

  static func list(from old: [Mark], to new: [Mark]) -> [Change] {
    let pairing = Pairing(old: old, new: new)
    var weighed = pairing.gone.map { (Weight.content, Change(words: "\(old[$0].name) is gone")) }
    var moved: [(index: Int, offset: CGSize)] = []
    for (index, mark) in new.enumerated() {
      guard let partner = pairing.partners[index].map({ old[$0] }) else {
        let words = "\(mark.name) is new\(mark.truncated ? " and is cut off" : "")"
        weighed.append((mark.truncated ? .cutOff : .content, Change(words: words, element: index)))
        continue
      }
      let clauses = clauses(from: partner, to: mark)
      guard let weight = clauses.map(\.0).min() else { continue }
      if weight == .place {
        moved.append((index, offset(from: partner.frame, to: mark.frame)))
      } else {
        weighed.append(
          (weight, Change(words: "\(partner.name) \(clauses.map(\.1).listed)", element: index)))
      }
    }
    // One change often pushes many things the same way.
    for (directions, group) in moved.grouped(by: \.offset.directions) {
      let names = group.map { new[$0.index].name }
      let who = names.count > 3 ? names.prefix(2) + ["\(names.count - 2) more"] : names
      weighed.append(
        (.place, Change(words: "\(who.listed) moved \(directions)", element: group[0].index)))
    }
    return weighed.sorted { $0.0 < $1.0 }.map {
      Change(words: $1.words, element: $1.element, isAlarming: $0 == .cutOff)
    }
  }

  private static func clauses(from old: Mark, to new: Mark) -> [(Weight, String)] {
    var clauses: [(Weight, String)] = []
    if old.text != new.text { clauses.append((.content, "became \(new.name(after: old))")) }
    if let was = old.fontSize, let now = new.fontSize, was != now {
      clauses.append((.type, "went from \(was.figure) to \(now.figure) pt type"))
    }
    if let was = old.lines, let now = new.lines, was != now {
      clauses.append((.type, "went from \(was.counting("line")) to \(now)"))
    }
    if clauses.isEmpty, old.truncated == new.truncated, old.frame.size != new.frame.size {
      clauses.append((.size, "went from \(old.frame.size.words) to \(new.frame.size.words)"))
    }
    let offset = offset(from: old.frame, to: new.frame)
    if offset != .zero { clauses.append((.place, "moved \(offset.directions)")) }
    if old.truncated != new.truncated {
      clauses.append(new.truncated ? (.cutOff, "is now cut off") : (.type, "is no longer cut off"))
    }
    return clauses
  }

  /// A frame that grows from an edge or from its middle has not moved.
  private static func offset(from old: CGRect, to new: CGRect) -> CGSize {
    func least(_ shifts: CGFloat...) -> CGFloat {
      let shift = shifts.min { abs($0) < abs($1) } ?? 0
      // Centring rounds to a pixel, which is half a point at most.
      let isResized = abs(shifts[0] - shifts[2]) > 0.02
      return abs(shift) < (isResized ? 0.51 : 0.05) ? 0 : shift
    }
    return CGSize(
      width: least(new.minX - old.minX, new.midX - old.midX, new.maxX - old.maxX),
      height: least(new.minY - old.minY, new.midY - old.midY, new.maxY - old.maxY))
  }
}
