import Foundation
import VitrineModel

/// A picture, and what is known of it.
package struct Snapshot: Sendable {
  package let png: Data
  /// Nil for a reference whose caption is lost.
  package let caption: Caption?
  /// Why there is no caption.
  var captionFault: String?

  package init(png: Data, caption: Caption?) {
    self.png = png
    self.caption = caption
  }
}
