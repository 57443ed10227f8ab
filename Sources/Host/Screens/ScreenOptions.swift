import SwiftUI
import VitrineModel

/// What a preview's traits ask for.
package struct ScreenOptions {
  var layout: PreviewLayout = .device
  var isLandscape: Bool = false

  package init(layout: PreviewLayout = .device, isLandscape: Bool = false) {
    (self.layout, self.isLandscape) = (layout, isLandscape)
  }

  func environment(for variant: Variant) -> EnvironmentValues {
    var environment = EnvironmentValues(variant: variant)
    if isLandscape, !variant.device.isPad { environment.verticalSizeClass = .compact }
    return environment
  }

  func room(on device: Device) -> ViewHost.Room {
    let size =
      isLandscape ? CGSize(width: device.screen.height, height: device.screen.width) : device.screen
    switch layout {
    case .fixed(let width, let height):
      return .screen(CGSize(width: width, height: height), safeArea: EdgeInsets())
    case .sizeThatFits:
      return .fitting(size)
    case .device where isLandscape && !device.isPad:
      // Measured by others: the notch's inset moves to both sides, and the status bar goes.
      let side = device.safeBottom > 0 ? device.safeTop : 0
      return .screen(
        size, safeArea: EdgeInsets(top: 0, leading: side, bottom: side > 0 ? 20 : 0, trailing: side)
      )
    case .device:
      return .screen(
        size,
        safeArea: EdgeInsets(
          top: device.safeTop, leading: 0, bottom: device.safeBottom, trailing: 0))
    }
  }
}
