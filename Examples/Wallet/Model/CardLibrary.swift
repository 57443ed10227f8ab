import Foundation
import Observation

/// The cards as the app shows them. A change appears only once it has been saved.
@MainActor @Observable
final class CardLibrary {
  private(set) var cards: [LoyaltyCard] = []
  /// Why the store cannot be read, for as long as it cannot.
  private(set) var loadFailure: String?
  /// Why the last change was not made, until the person has been told.
  var changeFailure: String?
  private let store: CardStore
  private let reloadWidgets: () -> Void

  init(store: CardStore, reloadWidgets: @escaping () -> Void) {
    self.store = store
    self.reloadWidgets = reloadWidgets
    load()
  }

  func load() {
    do {
      cards = try store.load()
      loadFailure = nil
    } catch {
      loadFailure = error.localizedDescription
    }
  }

  /// Throws, so that the form can stay open with what was typed.
  func save(_ draft: CardDraft) throws {
    try commit { cards in
      if let index = cards.firstIndex(where: { $0.id == draft.id }) {
        cards[index] = try draft.applied(to: cards[index])
      } else {
        cards.append(try draft.applied(to: nil))
      }
    }
  }

  func add(_ added: [LoyaltyCard]) {
    attempt { cards in cards += added.filter { cards[id: $0.id] == nil } }
  }

  func change(_ id: LoyaltyCard.ID, _ change: (inout LoyaltyCard) -> Void) {
    attempt { cards in
      if let index = cards.firstIndex(where: { $0.id == id }) { change(&cards[index]) }
    }
  }

  func delete(_ id: LoyaltyCard.ID) {
    attempt { $0.removeAll { $0.id == id } }
  }

  /// Does what a link asks, and returns the card to show for it.
  func follow(_ link: DeepLink, at date: Date = .now) -> LoyaltyCard.ID? {
    switch link {
    case .card(let id):
      return cards[id: id]?.id
    case .message(let number, let text):
      guard let card = cards.first(where: { $0.barcode?.number == number }) else { return nil }
      change(card.id) { $0.receive(text, at: date) }
      return card.id
    }
  }

  private func attempt(_ change: (inout [LoyaltyCard]) -> Void) {
    do {
      try commit(change)
    } catch {
      changeFailure = error.localizedDescription
    }
  }

  private func commit(_ change: (inout [LoyaltyCard]) throws -> Void) throws {
    let result = try store.update(change)
    cards = result.cards
    if result.hasChanged { reloadWidgets() }
  }
}
