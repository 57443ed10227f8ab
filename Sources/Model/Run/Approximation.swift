import Foundation
import Synchronization

/// Every way in which Vitrine knowingly differs from iOS.
///
/// Code that reaches one calls `note()`, which puts the message in the report. A test keeps the
/// list in `docs/approximations.md` equal to this one.
package enum Approximation: String, Sendable, CaseIterable {
  // Code that cannot be built here
  case missingModules = "these modules are not available here: %@"
  case missingAPIs = "Vitrine lacks these APIs: %@"
  case unreachedCode = "not compiled, since no subject reaches them: %@"
  case leftOutCode = "left out of %@"

  // Text
  case missingFont = "the font '%@' was not given, so the system font stands in; pass --fonts DIR"
  case missingGlyph = "no font has the character %@"
  case fallbackFont = "some text is drawn in %@, whose widths differ from those of iOS's font"
  case fontWidth = "condensed and expanded system fonts are drawn by squeezing the regular one"
  case smallCaps = "small capitals are drawn as shrunken capitals, at an estimated size"
  case englishUnits = "years and months in relative dates are named in English"
  case missingTranslation =
    "'%@' is not translated, so it is in the development language; iOS may show the key"

  // Pictures and colours
  case unknownSymbol = "no stand-in for the symbol '%@'"
  case symbolColors = "the symbol '%@' is drawn in one colour, not in its own colours"
  case variableSymbol = "the variable symbol '%@' is drawn at its full value"
  case customSymbol = "the custom symbol '%@' is drawn in one colour, at its regular weight"
  case missingImage = "no image named '%@' in the asset catalogs or files given"
  case missingColor = "no colour named '%@' in the asset catalogs given"
  case missingData = "no data named '%@' in the asset catalogs given"
  case unreadableAsset = "an asset was left out: %@"
  case material = "materials are drawn as a translucent grey over a blur of estimated size"
  case perspective = "3D rotations are drawn without perspective"
  case strokedPath = "a stroked path is measured, trimmed or combined by its centre line"
  case plusDarker = "the blend mode plusDarker is drawn as multiply"
  case estimatedControl = "the proportions of %@ are estimated, not measured"
  case notDrawn = "%@ is not drawn"
  case ignored = "%@ is ignored"
  case unknownFilter = "the Core Image filter '%@' is not available, so it gives no image"

  // The system around the app
  case offline = "the request to %@ failed, as on a phone with no signal"
  case notRecorded = "the request to %@ is not in the recording, so it failed"
  case unanswered = "the request to %@ got no answer"
  case unsavedRecording = "a response was not recorded: %@"
  case emptySharedData = "the App Group '%@' starts empty; seed it with --app-group"
  case borrowedWidgetSize = "the size of %@ is not known, so the nearest screen's is used"
  case widgetTextSize =
    "widgets are drawn at every text size asked for, but iOS has been seen to stop near xxxLarge"
  case lockScreen = "the Lock Screen's vibrancy, margins and text styles are approximated"
  case tintedHomeScreen =
    "the tinted Home Screen is drawn as a plain dark tile, with a pale blue accent"
  case missingContainerBackground =
    "no containerBackground(for: .widget): iOS adds margins, and may show a notice instead"
  case unsupportedInWidgets = "%@ is drawn here, but iOS does not show one in a widget"
  case unsettledState = "the view's state was still changing when the picture was taken"
  case activitiesOff = "Live Activities are turned off, so none can be started"
  case liveActivity = "a Live Activity's margins, default background and text styles are estimated"
  case listedOnly =
    "Live Activities are drawn from their previews only, and controls not at all: %@"

  // Screens
  case glass = "the glass of iOS 26 is drawn frosted, with no refraction"
  case unfinishedTask = "a task was still running after %@, when the picture was taken"
  case appLifeCycle = "the app stays in front, so UIApplication posts no notifications"
  case substitutedStyle = "%@ is drawn in another style"
  case singleColumn = "%@ is drawn with one column, as on a phone"

  package func message(_ detail: String = "") -> String {
    rawValue.replacingOccurrences(of: "%@", with: detail)
  }

  /// Records that the picture being made relies on this approximation.
  package func note(_ detail: String = "") {
    let note = Note(approximation: self, detail: detail)
    Self.pending.withLock { if $0.seen.insert(note).inserted { $0.inOrder.append(note) } }
  }

  /// Whether this has been noted since the notes were last taken.
  package var isPending: Bool {
    Self.pending.withLock { $0.inOrder.contains { $0.approximation == self } }
  }

  /// The notes made since the last call, each once.
  package static func takeNotes() -> [Note] {
    pending.withLock { pending in
      defer { pending = ([], []) }
      return pending.inOrder
    }
  }

  private static let pending: Mutex<(inOrder: [Note], seen: Set<Note>)> = Mutex(([], []))
}

/// An approximation that was reached.
package struct Note: Sendable, Hashable {
  package let approximation: Approximation
  package let detail: String

  package var message: String { approximation.message(detail) }
}
