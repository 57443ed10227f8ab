import Foundation
import VitrineModel

/// Text turned into glyphs. Lengths are ems, so one shaping serves every size.
struct ShapedText: Sendable {
  /// Glyphs that are never parted: a letter with its marks, a ligature, an emoji.
  struct Cluster: Sendable {
    /// The first character.
    let scalar: Unicode.Scalar
    let characterCount: Int
    let run: Int
    let glyphs: Range<Int>
    let advance: CGFloat
    /// The advance without kerning.
    let nominalAdvance: CGFloat
    /// Around its drawing, from the left end of its baseline. Null for a blank.
    let ink: CGRect
    let canBreakBefore: Bool
    let isSpace: Bool
    let isNewline: Bool
  }

  struct Glyph: Sendable {
    let index: UInt32
    /// From its cluster's origin.
    let offset: CGPoint
  }

  /// A stretch of one span in one font and direction.
  struct Run: Sendable {
    let span: Int
    let file: FontFile
    let choice: FontChoice
    let role: Role
    /// Unicode's embedding level: odd runs right to left.
    let level: UInt8
  }

  enum Role: Sendable { case chosen, fallback, emoji }

  /// In reading order.
  var clusters: [Cluster] = []
  var glyphs: [Glyph] = []
  var runs: [Run] = []
  /// Kept so that a shaping from the cache still reports them.
  var notes: [(Approximation, String)] = []
}

/// What a shaping depends on.
struct ShapingRequest: Sendable, Hashable {
  struct Span: Sendable, Hashable {
    let string: String
    let face: Typeface
  }

  let spans: [Span]
  let language: String
  /// The direction of text that has none of its own, such as digits alone.
  let isRightToLeft: Bool
}
