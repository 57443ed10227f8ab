/// Everything that the audit looks for.
package enum Rule: String, Sendable, CaseIterable, Codable {
  case textTruncated = "text-truncated"
  case textClipped = "text-clipped"
  case brokenWord = "broken-word"
  case overlap
  case offScreen = "off-screen"
  case fixedFont = "fixed-font"
  case tinyText = "tiny-text"
  case lowContrast = "low-contrast"
  case smallTarget = "small-target"
  case missingLabel = "missing-label"
  case mirroredText = "mirrored-text"
  case missingContainerBackground = "missing-container-background"
  case lostWhenTinted = "lost-when-tinted"
  case imageTooLarge = "image-too-large"
  case unsupportedView = "unsupported-view"
  case deadLink = "dead-link"
  case nameTruncated = "name-truncated"
  case reloadBudget = "reload-budget"
  case denseTimeline = "dense-timeline"
  case staleTimeline = "stale-timeline"
  case slowProvider = "slow-provider"
  case memoryLimit = "memory-limit"

  package var summary: String { words.summary }
  /// What usually puts it right.
  package var fix: String { words.fix }

  private var words: (summary: String, fix: String) {
    switch self {
    case .textTruncated:
      (
        "Text ends in an ellipsis",
        "Let it wrap, or give it room by stacking or dropping its neighbours at large sizes."
      )
    case .textClipped:
      (
        "Part of a text is cut away, with no ellipsis",
        "Replace the fixed frame with a minimum or a @ScaledMetric, or show less at large sizes."
      )
    case .brokenWord:
      ("A word is split over two lines", "Give it the full width, by stacking its row vertically.")
    case .overlap:
      (
        "Text or images run into each other",
        "Lay them out in a stack, without fixed frames or offsets."
      )
    case .offScreen:
      (
        "Text or a control is out of reach",
        "Put the content in a ScrollView, or stack or drop some of it at large sizes."
      )
    case .fixedFont:
      (
        "Text does not follow the text size",
        "Use a text style such as .body, or take the size from a @ScaledMetric."
      )
    case .tinyText:
      ("Text is smaller than 11 points", "Use .caption2 or larger, and let it shrink less.")
    case .lowContrast:
      (
        "Text or an icon is too faint for its background",
        "Choose colours that differ more in lightness, in both light and dark."
      )
    case .smallTarget:
      (
        "A control is too small to hit",
        "Give its label .frame(minWidth: 44, minHeight: 44) and a contentShape."
      )
    case .missingLabel:
      (
        "VoiceOver has no words for a control or an image",
        "Add an accessibilityLabel, or hide what is only decoration."
      )
    case .mirroredText:
      ("Text is drawn as its mirror image", "Flip only the shapes and images that point.")
    case .missingContainerBackground:
      (
        "A widget has no container background",
        "Add .containerBackground(for: .widget) around every state of the view."
      )
    case .lostWhenTinted:
      (
        "Content vanishes on a tinted Home Screen",
        "Check widgetRenderingMode to thin out fills; give photos a widgetAccentedRenderingMode."
      )
    case .imageTooLarge:
      ("An image has more pixels than iOS accepts", "Scale it down to the size at which it shows.")
    case .unsupportedView:
      ("A view that widgets cannot show", "Use stacks, text, images and shapes.")
    case .deadLink:
      (
        "A tap in a widget does not do what the code says",
        "Use one widgetURL, a Link in the larger families, or a Button with an intent."
      )
    case .nameTruncated:
      ("A widget's name or description is too long for the gallery", "Shorten it.")
    case .reloadBudget:
      (
        "A widget asks for more reloads than iOS gives",
        "Return more entries at once, and reload only when the data changes."
      )
    case .denseTimeline:
      (
        "A timeline's entries are too many or too close",
        "Keep entries 5 minutes apart, and let Text(date, style:) do the ticking."
      )
    case .staleTimeline:
      (
        "A widget goes on showing what is no longer true",
        "Add an entry, or ask for a reload, at the moment when it changes."
      )
    case .slowProvider:
      ("A provider takes long to answer", "Do the work in the app, and share the result.")
    case .memoryLimit:
      (
        "A provider needs more memory than iOS allows",
        "Load less at once, and scale images down before they go into entries."
      )
    }
  }
}
