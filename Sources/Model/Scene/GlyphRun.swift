import Foundation

/// One face in a font file.
package struct FontFile: Sendable, Hashable {
  package let path: String
  package let index: Int

  package init(path: String, index: Int) {
    self.path = path
    self.index = index
  }
}

/// Positioned glyphs of one face and size.
package struct GlyphRun: Sendable {
  package struct Glyph: Sendable {
    package let index: UInt32
    /// The left end of its baseline.
    package let position: CGPoint

    package init(index: UInt32, position: CGPoint) {
      self.index = index
      self.position = position
    }
  }

  /// How the face's own drawings are bent to stand in for another's.
  package struct Distortion: Sendable, Hashable {
    package var width: CGFloat = 1
    package var height: CGFloat = 1
    /// The width, in ems, of a round pen traced around each glyph.
    package var pen: CGFloat = 0

    package init() {}
  }

  package let font: FontFile
  package let size: CGFloat
  package let distortion: Distortion
  package var glyphs: [Glyph] = []

  package init(font: FontFile, size: CGFloat, distortion: Distortion) {
    self.font = font
    self.size = size
    self.distortion = distortion
  }

  /// Generous, since the run does not know its glyphs' shapes.
  package var bounds: CGRect {
    let origins = CGRect(around: glyphs.lazy.map(\.position))
    guard !origins.isNull else { return .null }
    return CGRect(
      x: origins.minX - size, y: origins.minY - 1.5 * size,
      width: origins.width + 3 * size, height: origins.height + 2.25 * size)
  }
}
