import Foundation

/// What the audit needs to know of an element, beyond what the report says.
package struct Inspection: Sendable, Equatable {
  /// A box around some ink: a few letters, or a whole image or control.
  package struct Patch: Sendable, Equatable {
    package var box: CGRect
    /// False for emoji and punctuation, whose contrast does not count.
    package let hasLetters: Bool
    /// A bit for each point of a grid over the box that something has cut away.
    fileprivate var cutPoints: UInt64 = 0

    package init(box: CGRect, hasLetters: Bool) {
      self.box = box
      self.hasLetters = hasLetters
    }

    package var cutShare: Double {
      Double(cutPoints.nonzeroBitCount) / Double(Self.side * Self.side)
    }

    /// Whether more is cut than the font error, or a corner with no ink in it, could account for.
    package var isSurelyCut: Bool { cutPoints & Self.innerPoints != 0 }

    fileprivate static let side: Int = 7
    private static let innerPoints: UInt64 = [
      0b0000000, 0b0011100, 0b0111110, 0b0111110, 0b0111110, 0b0011100, 0b0000000,
    ].reduce(0) { $0 << side | $1 }

    /// The grid's lines along one side. The outer ones follow the edge, whatever the size of the type.
    fileprivate static func lines(from start: CGFloat, over length: CGFloat) -> [CGFloat] {
      let near = [min(0.5, 0.1 * length), min(2, 0.25 * length), 0.3 * length]
      return (near + [length / 2] + near.reversed().map { length - $0 }).map { start + $0 }
    }
  }

  package struct TextFacts: Sendable, Equatable {
    /// Before any shrinking.
    package var nominalSize: Double = 0
    /// The text size in force, which the app may have limited.
    package var textSize: TextSize = .large
    package var isBold: Bool = false
    /// The words before the cut, if there is one.
    package var shownText: String = ""
    /// Whether it would go the other way, from cut to whole or back, within the font error.
    package var isCloseCall: Bool = false
    /// The first word that is split over two lines, and its width on one.
    package var brokenWord: String?
    package var brokenWordWidth: CGFloat = 0
    /// The moment that it counts down to, and up from afterwards.
    package var turningPoint: Date?

    package init() {}
  }

  package enum ImageKind: Sendable, Equatable {
    /// A symbol or a template, in the foreground colour.
    case icon(isSystemSymbol: Bool)
    /// `pixels` is zero for a vector. A detailed one is mostly opaque, and not all of one shade.
    case picture(pixels: CGSize, isDetailed: Bool)
  }

  /// Elements on one layer are laid out side by side, so they were never meant to overlap.
  package var layer: Int = 0
  package var patches: [Patch] = []
  package var text: TextFacts?
  package var image: ImageKind?
  /// Whether iOS, and not the app, decides its size: a bar's item, say, or a switch.
  package var isSystemSized: Bool = false
  package var isEnabled: Bool = true
  /// Whether a label on it or around it speaks for it, or it is marked as decoration.
  package var isDescribed: Bool = false
  /// For a control: whether one of the symbols that iOS has a name for is in it.
  package var showsSystemSymbol: Bool = false
  package var isMirrored: Bool = false
  /// Whether it is turned so that boxes no longer fit it.
  package var isSlanted: Bool = false
  package var scrollsAcross: Bool = false
  package var scrollsDown: Bool = false

  package init() {}

  package var inkBounds: CGRect { patches.reduce(.null) { $0.union($1.box) } }

  /// Records what lies outside the region, in the directions in which scrolling cannot show it.
  package mutating func cut(to region: Region) {
    let bounds = region.bounds
    func contains(_ point: CGPoint) -> Bool {
      guard scrollsAcross || scrollsDown else { return region.contains(point) }
      return !bounds.isNull && (scrollsAcross || (bounds.minX...bounds.maxX).contains(point.x))
        && (scrollsDown || (bounds.minY...bounds.maxY).contains(point.y))
    }
    guard !patches.isEmpty, !inkBounds.corners.allSatisfy(contains) else { return }
    for (index, patch) in patches.enumerated() where !patch.box.corners.allSatisfy(contains) {
      let columns = Patch.lines(from: patch.box.minX, over: patch.box.width)
      let rows = Patch.lines(from: patch.box.minY, over: patch.box.height)
      for bit in 0..<Patch.side * Patch.side {
        let point = CGPoint(x: columns[bit % Patch.side], y: rows[bit / Patch.side])
        if !contains(point) { patches[index].cutPoints |= 1 << bit }
      }
    }
  }

  package mutating func apply(_ transform: AffineTransform) {
    for index in patches.indices {
      patches[index].box = patches[index].box.bounds(under: transform)
    }
    if transform.m11 * transform.m22 < transform.m12 * transform.m21 { isMirrored.toggle() }
    isSlanted = isSlanted || abs(transform.m11 * transform.m12) > 0.03
  }
}

extension CGRect {
  fileprivate var corners: [CGPoint] {
    [origin, CGPoint(x: maxX, y: minY), CGPoint(x: minX, y: maxY), CGPoint(x: maxX, y: maxY)]
  }
}
