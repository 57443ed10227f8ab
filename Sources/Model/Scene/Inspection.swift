import Foundation

/// What the audit needs to know of an element, beyond what the report says.
package struct Inspection: Sendable, Equatable {
  /// A box around some ink: a few letters, or a whole image or control.
  package struct Patch: Sendable, Equatable {
    package var box: CGRect
    /// False for emoji and punctuation, whose contrast does not count.
    package let hasLetters: Bool
    /// A bit for each point of a grid over the box that something has cut away.
    fileprivate var cutPoints: UInt32 = 0

    package init(box: CGRect, hasLetters: Bool) {
      self.box = box
      self.hasLetters = hasLetters
    }

    package var cutShare: Double {
      Double(cutPoints.nonzeroBitCount) / Double(Self.side * Self.side)
    }

    fileprivate static let side: Int = 5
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

  /// Records what lies outside the outline, in the directions in which scrolling cannot show it.
  package mutating func cut(to outline: Outline, evenOdd: Bool = false) {
    let bounds = outline.bounds
    func contains(_ point: CGPoint) -> Bool {
      guard scrollsAcross || scrollsDown else { return outline.contains(point, evenOdd: evenOdd) }
      return !bounds.isNull && (scrollsAcross || (bounds.minX...bounds.maxX).contains(point.x))
        && (scrollsDown || (bounds.minY...bounds.maxY).contains(point.y))
    }
    guard !patches.isEmpty, !inkBounds.corners.allSatisfy(contains) else { return }
    let steps = (0..<Patch.side).map { (CGFloat($0) + 0.5) / CGFloat(Patch.side) }
    for (index, patch) in patches.enumerated() where !patch.box.corners.allSatisfy(contains) {
      for bit in 0..<Patch.side * Patch.side {
        let point = CGPoint(
          x: patch.box.minX + steps[bit % Patch.side] * patch.box.width,
          y: patch.box.minY + steps[bit / Patch.side] * patch.box.height)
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
