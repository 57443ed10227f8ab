// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import VitrineModel

/// Each thread has its own. Nil stands for a context that could not be made.
private var contexts: [CGContext?] {
  get { Thread.current.threadDictionary["UIGraphics"] as? [CGContext?] ?? [] }
  set { Thread.current.threadDictionary["UIGraphics"] = newValue }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { contexts.last ?? nil }
public func UIGraphicsPushContext(_ context: CGContext) { contexts.append(context) }
public func UIGraphicsPopContext() { _ = contexts.popLast() }
public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }

public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat)
{
  let scale = scale > 0 ? scale : UIScreen.main.scale
  func pixels(_ points: CGFloat) -> Int {
    Int(exactly: (points * scale - .slack).rounded(.up)) ?? 0
  }
  let context = CGContext(
    data: nil, width: pixels(size.width), height: pixels(size.height), bitsPerComponent: 8,
    bytesPerRow: 0, space: CGColorSpaceCreateDeviceRGB(),
    bitmapInfo: (opaque ? CGImageAlphaInfo.noneSkipLast : .premultipliedLast).rawValue)
  if let context {
    context.base = CGAffineTransform(
      a: scale, b: 0, c: 0, d: -scale, tx: 0, ty: CGFloat(context.height))
    context.concatenate(context.base)
  }
  contexts.append(context)
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  guard let context = UIGraphicsGetCurrentContext(), let image = context.makeImage() else {
    return nil
  }
  return UIImage(cgImage: image, scale: context.base.a, orientation: .up)
}

public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  guard let context = UIGraphicsGetCurrentContext() else { return }
  context.withState({ $0.blend = blendMode }, draw: { context.fill(rect) })
}

extension UIColor {
  public convenience init(ciColor: CIColor) {
    self.init(red: ciColor.red, green: ciColor.green, blue: ciColor.blue, alpha: ciColor.alpha)
  }

  public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
  public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  public func set() {
    setFill()
    setStroke()
  }
}

extension CIColor {
  public convenience init(color: UIColor) { self.init(cgColor: color.cgColor) }
}
