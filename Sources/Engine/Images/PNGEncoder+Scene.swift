import Foundation
import VitrineModel

extension PNGEncoder {
  /// `vision` is nil for normal sight.
  package static func encode(_ scene: Scene, seenWith vision: Vision?) throws(Failure) -> Data {
    let drawn = try Rasterizer.draw(scene)
    return encode(
      vision.map { drawn.seen(with: $0, scale: scene.scale) } ?? drawn,
      keepsAlpha: scene.silhouette != nil)
  }
}
