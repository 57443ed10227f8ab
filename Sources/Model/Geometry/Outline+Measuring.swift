import Foundation

extension Outline {
  /// Each subpath as straight steps, fine enough for lengths, bounds and hit tests.
  package var polylines: [[CGPoint]] {
    var lines: [[CGPoint]] = []
    for piece in pieces {
      if piece.startsSubpath { lines.append([piece.start]) }
      lines[lines.count - 1] += piece.samples.dropFirst()
    }
    return lines
  }

  /// The part between two fractions of the whole length.
  package func trimmed(from: CGFloat, to: CGFloat) -> Outline {
    if from <= 0, to >= 1 { return self }
    let pieces = pieces
    let distances = pieces.map(\.distances)
    let total = distances.reduce(0) { $0 + $1[$1.count - 1] }
    var result = Outline()
    var travelled: CGFloat = 0
    for (piece, distances) in zip(pieces, distances) {
      let length = distances[distances.count - 1]
      let low = max(from * total - travelled, 0)
      let high = min(to * total - travelled, length)
      travelled += length
      guard low < high else { continue }
      let part = piece.part(
        from: Piece.parameter(at: low, in: distances), to: Piece.parameter(at: high, in: distances))
      if piece.startsSubpath || result.segments.isEmpty {
        result.segments.append(.move(part.start))
      }
      result.segments.append(.curve(part.first, part.second, part.end))
    }
    return result
  }

  package func contains(_ point: CGPoint, evenOdd: Bool) -> Bool {
    Region(self, evenOdd: evenOdd).contains(point)
  }

  private var pieces: [Piece] {
    var pieces: [Piece] = []
    var origin: CGPoint?
    var current: CGPoint?
    var isNewSubpath = true
    func add(_ first: CGPoint?, _ second: CGPoint?, _ end: CGPoint) {
      defer { current = end }
      guard let start = current else {
        origin = end
        return
      }
      pieces.append(
        Piece(
          start: start, first: first ?? start.blended(with: end, by: 1 / 3),
          second: second ?? start.blended(with: end, by: 2 / 3), end: end,
          startsSubpath: isNewSubpath))
      isNewSubpath = false
    }
    for segment in segments {
      switch segment {
      case .move(let point): (origin, current, isNewSubpath) = (point, point, true)
      case .line(let end): add(nil, nil, end)
      case .curve(let first, let second, let end): add(first, second, end)
      case .close: if let origin { add(nil, nil, origin) }
      }
    }
    return pieces
  }
}

/// A cubic curve; straight lines are cubics too.
private struct Piece {
  private static let steps: Int = 16

  var start, first, second, end: CGPoint
  var startsSubpath: Bool

  var samples: [CGPoint] {
    (0...Self.steps).map {
      let t = CGFloat($0) / CGFloat(Self.steps)
      return blossom(t, t, t)
    }
  }

  /// How far along the curve each sample is.
  var distances: [CGFloat] {
    let samples = samples
    return zip(samples, samples.dropFirst()).reduce(into: [0]) { distances, step in
      distances.append(
        distances[distances.count - 1] + hypot(step.1.x - step.0.x, step.1.y - step.0.y))
    }
  }

  static func parameter(at distance: CGFloat, in distances: [CGFloat]) -> CGFloat {
    guard let next = distances.firstIndex(where: { $0 > distance }), next > 0 else { return 1 }
    let within = (distance - distances[next - 1]) / (distances[next] - distances[next - 1])
    return (CGFloat(next - 1) + within) / CGFloat(steps)
  }

  func part(from a: CGFloat, to b: CGFloat) -> Piece {
    Piece(
      start: blossom(a, a, a), first: blossom(a, a, b), second: blossom(a, b, b),
      end: blossom(b, b, b), startsSubpath: startsSubpath)
  }

  /// De Casteljau's steps with a parameter each, which yields points and sub-curves' handles alike.
  private func blossom(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat) -> CGPoint {
    let middle = first.blended(with: second, by: a)
    let left = start.blended(with: first, by: a).blended(with: middle, by: b)
    let right = middle.blended(with: second.blended(with: end, by: a), by: b)
    return left.blended(with: right, by: c)
  }
}
