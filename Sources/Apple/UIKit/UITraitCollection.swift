internal import Synchronization
package import VitrineModel

public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }
public enum UIAccessibilityContrast: Int, Sendable {
  case unspecified = -1
  case normal, high
}
public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
  case vision
}

public final class UITraitCollection: Sendable {
  package let colors: ColorTraits
  let textSize: TextSize

  init(colors: ColorTraits, textSize: TextSize? = nil) {
    self.colors = colors
    self.textSize = textSize ?? Variant.current.textSize
  }

  public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
    self.init(colors: Variant.current.colorTraits, textSize: preferredContentSizeCategory.textSize)
  }

  public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
    var colors = Variant.current.colorTraits
    colors.isDark = userInterfaceStyle == .dark
    self.init(colors: colors)
  }

  public static var current: UITraitCollection {
    UITraitCollection(colors: Variant.current.colorTraits)
  }

  public var userInterfaceStyle: UIUserInterfaceStyle { colors.isDark ? .dark : .light }
  public var accessibilityContrast: UIAccessibilityContrast {
    colors.increasesContrast ? .high : .normal
  }
  public var userInterfaceIdiom: UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }
  public var preferredContentSizeCategory: UIContentSizeCategory { .init(textSize) }
  public var displayScale: CGFloat { UIScreen.main.scale }
}

public final class UIScreen: Sendable {
  public static let main: UIScreen = UIScreen()

  private let level: Mutex<CGFloat> = Mutex(0.5)

  public var bounds: CGRect { CGRect(origin: .zero, size: Variant.current.device.screen) }
  public var scale: CGFloat { Variant.current.device.scale }

  /// It is remembered, and changes no picture, as it changes no screenshot on iOS.
  public var brightness: CGFloat {
    get { level.withLock { $0 } }
    set { level.withLock { $0 = newValue.clamped(to: 0...1) } }
  }
}

public final class UIDevice: Sendable {
  public static let current: UIDevice = UIDevice()

  public var userInterfaceIdiom: UIUserInterfaceIdiom {
    Variant.current.device.isPad ? .pad : .phone
  }
  public var model: String { Variant.current.device.isPad ? "iPad" : "iPhone" }
  public var name: String { model }
  public var systemName: String { Variant.current.device.isPad ? "iPadOS" : "iOS" }
  public var systemVersion: String { "\(Variant.current.system.rawValue).0" }
}
