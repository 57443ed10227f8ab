import Foundation

/// One laid-out picture: what to draw, and what a person would meet in it.
///
/// Everything after layout is a function of scenes, and knows nothing of SwiftUI.
package struct Scene: Sendable {
  /// In points.
  package var size: CGSize
  /// Pixels to a point.
  package var scale: CGFloat
  /// The colour behind everything.
  package var background: RGBA
  /// The edge of the picture, outside which it is transparent. Nil for a plain rectangle.
  package var silhouette: Outline?
  /// Back to front.
  package var items: [DrawItem]
  package var elements: [Element]
  /// By their identifiers.
  package var panes: [Int: Pane] = [:]
  /// Faults that showed in the views themselves, and that a picture would not.
  package var sightings: [Sighting] = []

  package init(
    size: CGSize, scale: CGFloat, background: RGBA, silhouette: Outline? = nil,
    items: [DrawItem], elements: [Element] = []
  ) {
    self.size = size
    self.scale = scale
    self.background = background
    self.silhouette = silhouette
    self.items = items
    self.elements = elements
  }
}
