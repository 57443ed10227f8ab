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
