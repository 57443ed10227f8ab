internal import Synchronization
internal import VitrineModel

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
