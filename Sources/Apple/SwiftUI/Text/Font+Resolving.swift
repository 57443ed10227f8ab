internal import VitrineEngine
internal import VitrineModel

extension Font {
  /// Far above any real use, and low enough that nothing overflows.
  private static let largestSize: CGFloat = 10_000

  /// For an inspector.
  func words(weight: Int?) -> String {
    let scaling =
      switch size {
      case .style(let style): "\(style)"
      case .fixed: "a fixed size"
      case .scaled(_, let style): "scaled as \(style)"
      }
    return [customName, scaling, "weight \(weight ?? 400)"].compactMap { $0 }.joined(
      separator: ", ")
  }

  func resolved(in environment: borrowing EnvironmentValues) -> TextFont {
    let textSize = environment.dynamicTypeSize.textSize
    var font = TextFont(size: 0)
    var style: VitrineModel.TextStyle?
    switch size {
    case .style(let textStyle):
      style = textStyle.metrics
      font.size = textStyle.metrics.pointSize(at: textSize)
      // Apple documents tight and loose leading as two points less and more.
      font.leading =
        textStyle.metrics.leading(at: textSize)
        + (leading == .tight ? -2 : leading == .loose ? 2 : 0)
    case .fixed(let points):
      font.size = points
    case .scaled(let points, let textStyle):
      font.size = (points * textStyle.metrics.scaleFactor(at: textSize)).rounded()
    }
    font.size = font.size.clamped(to: 0.01...Self.largestSize)

    font.face.customName = customName
    font.face.isItalic = isItalic
    font.face.hasTabularDigits = hasMonospacedDigits
    font.face.weight = weight?.value ?? style?.weight
    if isBold {
      font.face.weight = max(
        font.face.weight ?? 0, style?.boldWeight ?? (customName == nil ? 600 : 700))
    }
    if environment.legibilityWeight == .bold, customName == nil {
      // Unconfirmed: Bold Text makes regular semibold, and heavier weights one step heavier.
      let weight = font.face.weight ?? 400
      font.face.weight = min(900, weight + (weight <= 400 ? 200 : 100))
    }
    font.face.design =
      switch design {
      case .default, nil: .standard
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospaced
      }
    if let width, width != .standard {
      Approximation.fontWidth.note()
      font.stretch = (1 + 0.85 * width.value).clamped(to: 0.5...1.5)
    }
    return font
  }
}
