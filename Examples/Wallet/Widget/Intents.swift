import AppIntents
import WidgetKit

enum ChoiceMode: String, AppEnum {
  case smart, recent, manual

  static let typeDisplayRepresentation: TypeDisplayRepresentation = "Choice"
  static let caseDisplayRepresentations: [ChoiceMode: DisplayRepresentation] = [
    .smart: "Smart", .recent: "Most recent", .manual: "By hand",
  ]
}

/// Settings that say which cards a widget shows.
protocol CardChoosingIntent: WidgetConfigurationIntent {
  var mode: ChoiceMode { get }
  var chosen: [CardEntity] { get }

  static func capacity(of family: WidgetFamily) -> Int
}

struct CardsIntent: WidgetConfigurationIntent, CardChoosingIntent {
  static let title: LocalizedStringResource = "Cards"

  @Parameter(title: "Choice", default: .smart)
  var mode: ChoiceMode

  @Parameter(title: "Cards", size: [.systemSmall: 1, .systemMedium: 4])
  var cards: [CardEntity]?

  static var parameterSummary: some ParameterSummary {
    When(\.$mode, .equalTo, ChoiceMode.manual) {
      Summary {
        \.$mode
        \.$cards
      }
    } otherwise: {
      Summary { \.$mode }
    }
  }

  var chosen: [CardEntity] { cards ?? [] }

  static func capacity(of family: WidgetFamily) -> Int { family == .systemSmall ? 1 : 4 }
}

struct BarcodeIntent: WidgetConfigurationIntent, CardChoosingIntent {
  static let title: LocalizedStringResource = "Barcode"

  @Parameter(title: "Choice", default: .smart)
  var mode: ChoiceMode

  @Parameter(title: "Card")
  var card: CardEntity?

  static var parameterSummary: some ParameterSummary {
    When(\.$mode, .equalTo, ChoiceMode.manual) {
      Summary {
        \.$mode
        \.$card
      }
    } otherwise: {
      Summary { \.$mode }
    }
  }

  var chosen: [CardEntity] { card.map { [$0] } ?? [] }

  static func capacity(of family: WidgetFamily) -> Int { 1 }
}
