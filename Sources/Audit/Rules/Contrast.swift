import Foundation
import VitrineModel

/// The thresholds are those of the Human Interface Guidelines.
enum Contrast: PixelRule {
  /// Below this, ink is as good as gone.
  private static let invisible: Double = 1.5

  static func fault(of specimen: Specimen, in surroundings: Surroundings, probe: InkProbe) -> Fault?
  {
    guard specimen.isEnabled, let reading = reading(of: specimen, probe) else { return nil }
    let isLarge = specimen.text.map { $0.isBold || specimen.element.fontSize ?? 0 >= 18 } ?? true
    let needed = isLarge ? 3 : 4.5
    guard reading.ratio < needed - 0.05 else { return nil }

    let figures =
      "a contrast of \(reading.ratio.brief):1 (\(reading.ink.hex) on \(reading.paper.hex))"
    let message = "\(specimen.name) has \(figures), and needs \(needed.brief):1"
    if surroundings.isTinted || surroundings.isOnLockScreen {
      // Both backgrounds are stand-ins for a wallpaper, so only a loss is certain.
      guard reading.ratio < invisible else {
        return specimen.hasWords ? .warning(.lowContrast, message) : nil
      }
      return surroundings.isTinted
        ? .error(.lostWhenTinted, "\(specimen.name) takes the colour of what is behind it")
        : .error(.lowContrast, message)
    }
    if isSystemColor(reading, traits: surroundings.variant.colorTraits) {
      return specimen.isSystemSized || !specimen.hasWords
        ? nil : .warning(.lowContrast, message + "; these are Apple's own colours")
    }
    // An icon may be decoration, which needs no contrast.
    return specimen.hasWords || reading.ratio < 1.15
      ? .error(.lowContrast, message) : .warning(.lowContrast, message)
  }

  /// A text is as legible as its worst quarter.
  private static func reading(of specimen: Specimen, _ probe: InkProbe) -> InkProbe.Reading? {
    var patches = probe.wholePatches(of: specimen)
    if case .icon = specimen.image {
      guard !specimen.element.isHiddenFromVoiceOver else { return nil }
    } else {
      patches = specimen.hasWords ? patches.filter(\.hasLetters) : []
    }
    let readings = patches.compactMap { probe.reading(in: $0.box) }.sorted { $0.ratio < $1.ratio }
    return readings.isEmpty ? nil : readings[readings.count / 4]
  }

  /// Whether it is what iOS gives by default: its greys and its tint on a plain background, or white
  /// on its tint. Its other colours count only where they come close.
  private static func isSystemColor(_ reading: InkProbe.Reading, traits: ColorTraits) -> Bool {
    let defaults: [SystemColor] = [
      .secondaryLabel, .tertiaryLabel, .placeholderText, .gray, .blue, .link, .red,
    ]
    let colors = [false, true].flatMap { isDark in
      var traits = traits
      traits.isDark = isDark
      return (reading.ratio < 3 ? defaults : SystemColor.allCases).map { $0.resolved(for: traits) }
    }
    let (_, saturation, brightness) = reading.paper.hsb
    let isPlain = brightness > 0.8 && saturation < 0.2 || brightness < 0.3
    return colors.contains { color in
      reading.ink.isNear(.white) && reading.paper.isNear(color) && color.alpha == 1
        || isPlain && reading.ratio > invisible
          && reading.ink.isNear(reading.paper.blended(with: color.withAlpha(1), by: color.alpha))
    }
  }
}

extension RGBA {
  fileprivate func isNear(_ other: RGBA) -> Bool {
    max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue)) < 7.0 / 255
  }
}
