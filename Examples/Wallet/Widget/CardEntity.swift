import AppIntents
import Foundation

/// A card, as a widget's settings name it.
struct CardEntity: AppEntity {
  let id: String
  let shop: String

  static let typeDisplayRepresentation: TypeDisplayRepresentation = "Card"
  static let defaultQuery: CardQuery = CardQuery()

  var displayRepresentation: DisplayRepresentation { DisplayRepresentation(title: "\(shop)") }
}

struct CardQuery: EntityQuery {
  /// Every identifier gets an entity. The system would drop one that did not, and the widget could
  /// no longer tell a deleted card from none chosen.
  func entities(for identifiers: [CardEntity.ID]) async throws -> [CardEntity] {
    let cards = try CardStore.shared.load()
    return identifiers.map {
      CardEntity(id: $0, shop: cards[id: $0]?.shop ?? String(localized: "Card deleted"))
    }
  }

  func suggestedEntities() async throws -> [CardEntity] {
    try CardStore.shared.load().listed.map { CardEntity(id: $0.id, shop: $0.shop) }
  }
}
