import Foundation
import VitrineModel

extension PNGEncoder {
  /// `vision` is nil for normal sight.
  package static func encode(_ scene: Scene, seenWith vision: Vision?) throws(Failure) -> Data {
    guard let vision else { return try Rasterizer.png(of: scene) }
    return encode(
      try Rasterizer.draw(scene).seen(with: vision, scale: scene.scale),
      keepsAlpha: scene.silhouette != nil)
  }
}
