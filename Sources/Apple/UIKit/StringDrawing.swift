internal import VitrineEngine
internal import VitrineModel

extension NSAttributedString.Key {
  public static let font: Self = Self("NSFont")
  public static let foregroundColor: Self = Self("NSColor")
  public static let paragraphStyle: Self = Self("NSParagraphStyle")
  public static let kern: Self = Self("NSKern")
}

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail,
    byTruncatingMiddle
}

open class NSParagraphStyle: NSObject {
  fileprivate var values:
    (alignment: NSTextAlignment, lineSpacing: CGFloat, breaks: NSLineBreakMode) = (
      .natural, 0, .byWordWrapping
    )

  open var alignment: NSTextAlignment { values.alignment }
  open var lineSpacing: CGFloat { values.lineSpacing }
  open var lineBreakMode: NSLineBreakMode { values.breaks }
}

open class NSMutableParagraphStyle: NSParagraphStyle {
  open override var alignment: NSTextAlignment {
    get { values.alignment }
    set { values.alignment = newValue }
  }

  open override var lineSpacing: CGFloat {
    get { values.lineSpacing }
    set { values.lineSpacing = newValue }
  }

  open override var lineBreakMode: NSLineBreakMode {
    get { values.breaks }
    set { values.breaks = newValue }
  }
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
  public static let usesFontLeading: Self = Self(rawValue: 2)
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)
}

open class NSStringDrawingContext: NSObject {}

extension NSAttributedString {
  public func size() -> CGSize { layout(width: .infinity).size }
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) -> CGRect {
    let wraps = options.contains(.usesLineFragmentOrigin)
    let cuts = wraps && options.contains(.truncatesLastVisibleLine)
    let laid = layout(width: wraps ? size.width : .infinity, height: cuts ? size.height : .infinity)
    return CGRect(origin: .zero, size: laid.size)
  }

  public func draw(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext(), length > 0 else { return }
    let colors = stretches.map { ($0.attributes[.foregroundColor] as? UIColor)?.cgColor.value }
    let laid = layout(width: rect.width)
    context.saveGState()
    defer { context.restoreGState() }
    // Text that fits is not clipped, since its ink may overhang.
    if rect.height > 0, laid.size.height > rect.height + .slack { context.clip(to: rect) }
    for piece in laid.pieces(in: rect) {
      guard case .glyphs(let run) = piece.content else { continue }
      context.paint(.glyphs(run, .color(colors[piece.span] ?? .black)))
    }
  }

  /// The runs of text that share their attributes.
  package var stretches: [(text: String, attributes: [Key: Any])] {
    var stretches: [(text: String, attributes: [Key: Any])] = []
    enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
      stretches.append((attributedSubstring(from: range).string, attributes))
    }
    return stretches
  }

  /// Apps write zero or a huge number for no limit.
  private func layout(width: CGFloat, height: CGFloat = .infinity) -> TextLayout {
    func limit(_ length: CGFloat) -> CGFloat { length > 0 && length < 1e9 ? length : .infinity }
    let stretches = length > 0 ? stretches : [("", [:])]
    let spans = stretches.map { text, attributes in
      var span = TextSpan(text, font: (attributes[.font] as? UIFont)?.font ?? TextFont(size: 12))
      span.tracking = CGFloat(number: attributes[.kern]) ?? 0
      return span
    }
    var options = TextOptions()
    options.pixelScale = UIScreen.main.scale
    if let style = stretches[0].attributes[.paragraphStyle] as? NSParagraphStyle {
      if style.alignment == .justified { Approximation.ignored.note("the alignment justified") }
      if style.lineBreakMode == .byCharWrapping || style.lineBreakMode == .byClipping {
        Approximation.ignored.note("the line break mode \(style.lineBreakMode)")
      }
      options.alignment = style.alignment == .center ? 0.5 : style.alignment == .right ? 1 : 0
      options.lineSpacing = style.lineSpacing
      options.truncation =
        [.byTruncatingHead: .head, .byTruncatingMiddle: .middle][style.lineBreakMode] ?? .tail
      if style.lineBreakMode != .byWordWrapping, style.lineBreakMode != .byCharWrapping {
        options.lineLimit = 1 + string.count(where: \.isNewline)
      }
    }
    return Typesetter(spans: spans, options: options).layout(
      width: limit(width), height: limit(height))
  }
}

/// Both `String` and `NSString` measure and draw themselves.
public protocol _DrawableString: CustomStringConvertible {}

extension String: _DrawableString {}
extension NSString: _DrawableString {}

extension _DrawableString {
  public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    styled(attrs).size()
  }

  public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    styled(attrs).draw(at: point)
  }

  public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    styled(attrs).draw(in: rect)
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
  ) -> CGRect {
    styled(attributes).boundingRect(with: size, options: options, context: context)
  }

  private func styled(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
    NSAttributedString(string: description, attributes: attributes)
  }
}
