import Foundation
import VitrineEngine
import VitrineModel

extension Bitmap {
  /// Reads a picture that has been kept in a repository, and names what git may have done to it.
  package init(stored file: Data) throws(Failure) {
    if file.starts(with: "version https://git-lfs".utf8) {
      throw Failure("it is a Git LFS pointer; run 'git lfs pull'")
    }
    if file.starts(with: "<<<<<<< ".utf8) { throw Failure("it has unresolved merge markers") }
    // A PNG's signature has both kinds of line end, so that their conversion can be noticed.
    if file.starts(with: [0x89] + "PNG".utf8), file.count >= 8,
      !file.dropFirst(4).starts(with: [0x0D, 0x0A, 0x1A, 0x0A])
    {
      throw Failure("its line ends were converted; add '*.png binary' to .gitattributes")
    }
    self = try ImageDecoder.decode(file)
  }

  package var png: Data { PNGEncoder.encode(self, keepsAlpha: true) }

  /// Tells pictures apart whatever their encoding. It is FNV-1a by pixel, and no defence against forgery.
  var checksum: String {
    var hash = 0xCBF2_9CE4_8422_2325 ^ UInt64(width)
    for pixel in pixels { hash = (hash ^ UInt64(pixel)) &* 0x100_0000_01B3 }
    return String(hash, radix: 16)
  }
}
