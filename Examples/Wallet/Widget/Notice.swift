import SwiftUI
import WidgetKit

/// Why a widget has no card to show.
enum Notice {
  case noCards, noneChosen, deleted, unreadable

  fileprivate var wording: (symbol: String, title: LocalizedStringKey, advice: LocalizedStringKey) {
    switch self {
    case .noCards: ("creditcard", "No cards", "Tap to add one.")
    case .noneChosen: ("hand.tap", "Pick a card", "Hold to edit.")
    case .deleted: ("trash", "Card deleted", "Hold to edit.")
    case .unreadable: ("exclamationmark.triangle", "Can’t load", "Tap to see why.")
    }
  }
}

struct NoticeView: View {
  let notice: Notice
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    let (symbol, title, advice) = notice.wording
    VStack(spacing: 4) {
      if !textSize.isAccessibilitySize {
        Image(systemName: symbol)
          .font(.title)
          .foregroundStyle(.tint)
          .widgetAccentable()
          .accessibilityHidden(true)
      }
      Text(title).font(.headline).minimumScaleFactor(0.6)
      if !textSize.isAccessibilitySize { Text(advice).font(.footnote) }
    }
    .multilineTextAlignment(.center)
    .padding(11)
    .containerBackground(.widgetBackground, for: .widget)
  }
}
