internal import CPango
import Foundation
import VitrineModel

extension Surface {
  func setSource(_ color: RGBA) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
  }

  /// Runs `body`, which draws `item`, with `paint` as the source.
  func using(_ paint: Paint, over item: DrawItem, _ body: () -> Void) {
    switch paint {
    case .color(let color):
      guard color.alpha > 0 else { return }
      setSource(color)
      body()
    case .gradient(let stops, let geometry):
      let area = visiblePixels(of: item.bounds)
      let saved = transform
      guard !area.isEmpty, let toUser = saved.inverted() else { return }
      let corner = AffineTransform(translationByX: area.minX, byY: area.minY)
      Shading(stops: stops, geometry: geometry)
        .bitmap(width: Int(area.width), height: Int(area.height), mapping: corner.then(toUser))
        .withPattern { pattern in
          saving {
            setTransform(corner)
            cairo_set_source(cairo, pattern)
            setTransform(saved)
            // cairo copies much faster than it blends.
            if case .fill = item, stops.allSatisfy({ $0.color.alpha == 1 }), !stops.isEmpty {
              cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
            }
            body()
          }
        }
    }
  }
}
