import Foundation
import VitrineModel

enum SmallTarget: LayoutRule {
  /// The Human Interface Guidelines ask for the first, and allow the second.
  private static let usual: CGFloat = 44
  private static let least: CGFloat = 28

  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let size = specimen.element.frame.size
    guard specimen.element.isControl, specimen.isEnabled, !specimen.isSystemSized,
      size.width * size.height > 0,
      surroundings.variant.textSize.step >= TextSize.large.step
    else { return nil }
    let (short, long) = (min(size.width, size.height) + 0.5, max(size.width, size.height) + 0.5)
    let measure = "\(specimen.name) is \(size.width.brief) by \(size.height.brief) points"
    if long < least { return .error(.smallTarget, "\(measure), under the least of 28 by 28") }
    return short < least || long < usual
      ? .warning(.smallTarget, "\(measure), under the usual 44 by 44") : nil
  }
}

enum MissingLabel: LayoutRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    let element = specimen.element
    guard !element.isHiddenFromVoiceOver, !specimen.isDescribed, element.label == nil else {
      return nil
    }
    if case .picture = specimen.image {
      return .warning(
        .missingLabel, "\(specimen.name) has no label, and is not marked as decoration")
    }
    guard element.isControl, element.text?.allSatisfy(\.isWhitespace) != false else { return nil }
    // iOS has a name of its own for many symbols, which may or may not say what the control does.
    return specimen.showsSystemSymbol
      ? .warning(.missingLabel, "\(specimen.name) has only a symbol, and no label")
      : .error(.missingLabel, "\(specimen.name) has no label")
  }
}
