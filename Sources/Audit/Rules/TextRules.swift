import Foundation
import VitrineModel

enum Truncation: LayoutRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    guard let facts = specimen.text else { return nil }
    guard specimen.element.isTruncated else {
      return facts.isCloseCall && facts.brokenWord == nil
        ? .warning(.textTruncated, "close call: \(specimen.name) only just fits") : nil
    }
    guard !facts.shownText.isEmpty else {
      return specimen.hasWords
        ? .error(.textTruncated, "\(specimen.name) gets no room at all") : nil
    }
    return .measured(
      .textTruncated, "\(specimen.name) is cut to \(facts.shownText.quoted)",
      isCloseCall: facts.isCloseCall)
  }
}

enum BrokenWord: LayoutRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    guard let facts = specimen.text, let word = facts.brokenWord, !specimen.element.isTruncated
    else { return nil }
    // No layout can save a word that is wider than a screen's usual margins allow.
    if !surroundings.isTile, facts.brokenWordWidth > surroundings.scene.size.width - 32 {
      return .warning(.brokenWord, "\(word.quoted) is wider than the screen, and is split")
    }
    return .measured(
      .brokenWord, "\(word.quoted) is split over two lines", isCloseCall: facts.isCloseCall)
  }
}

enum TinyText: LayoutRule {
  /// Documented in the Human Interface Guidelines.
  private static let smallest: Double = 11
  /// The size of body text by default. It loses a point at each step down.
  private static let body: Double = 17

  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    // Below the default size the person asked for smaller text, but only by as much as body text.
    let stepsDown = max(0, TextSize.large.step - surroundings.variant.textSize.step)
    let least = smallest * (body - Double(stepsDown)) / body
    guard let facts = specimen.text, let size = specimen.element.fontSize, size < least - 0.05,
      specimen.hasWords, !specimen.isSystemSized
    else { return nil }
    let hasShrunk = size < facts.nominalSize - 0.05
    return .measured(
      .tinyText, "\(specimen.name) \(hasShrunk ? "shrinks to" : "is") \(size.brief) points",
      isCloseCall: hasShrunk && size >= least - 0.25)
  }
}

enum MirroredText: LayoutRule {
  static func fault(of specimen: Specimen, in surroundings: Surroundings) -> Fault? {
    specimen.hasWords && specimen.isMirrored
      ? .error(.mirroredText, "\(specimen.name) is drawn mirrored") : nil
  }
}
