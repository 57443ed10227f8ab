import SwiftUI
import WidgetKit

/// A barcode, as large as fits with every module a whole number of pixels wide.
struct BarcodeView: View {
  let barcode: Barcode
  @Environment(\.displayScale) private var displayScale

  var body: some View {
    if let image = barcode.image {
      GeometryReader { geometry in
        let size = size(of: image, in: geometry.size)
        Image(image, scale: 1, label: Text("\(barcode.format.name) barcode"))
          .interpolation(.none)
          .resizable()
          // A tinted Home Screen would turn it into a blank shape.
          .widgetAccentedRenderingMode(.fullColor)
          .frame(width: size.width, height: size.height)
          .accessibilityIgnoresInvertColors()
          .accessibilityIdentifier("barcode")
          .frame(maxWidth: .infinity, maxHeight: .infinity)
      }
    }
  }

  private func size(of image: CGImage, in room: CGSize) -> CGSize {
    let (columns, rows) = (CGFloat(image.width), CGFloat(image.height))
    let fitting = min(room.width / columns, barcode.isLinear ? .infinity : room.height / rows)
    let module = max(1, (fitting * displayScale).rounded(.down)) / displayScale
    return CGSize(width: columns * module, height: barcode.isLinear ? room.height : rows * module)
  }
}
