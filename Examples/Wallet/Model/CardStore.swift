import Foundation

/// The file of cards that the app writes and its widgets read.
struct CardStore: Sendable {
  enum Failure: LocalizedError {
    case noContainer, damaged, tooNew

    var errorDescription: String? {
      switch self {
      case .noContainer: String(localized: "The app has no access to its shared folder.")
      case .damaged: String(localized: "The file of cards is damaged.")
      case .tooNew: String(localized: "The cards were saved by a newer version of the app.")
      }
    }
  }

  let folder: URL?

  static let shared: CardStore = CardStore(
    folder: FileManager.default.containerURL(
      forSecurityApplicationGroupIdentifier: "group.com.example.wallet"))

  /// Only a file that is not there means no cards.
  func load() throws -> [LoyaltyCard] {
    do {
      return try JSONDecoder().decode(Archive.self, from: Data(contentsOf: file)).cards
    } catch CocoaError.fileReadNoSuchFile {
      return []
    } catch is DecodingError, is InputError {
      throw Failure.damaged
    }
  }

  /// The only way to write. It starts from the file, so one that cannot be read is never replaced.
  func update(_ change: (inout [LoyaltyCard]) throws -> Void) throws
    -> (cards: [LoyaltyCard], hasChanged: Bool)
  {
    let stored = try load()
    var cards = stored
    try change(&cards)
    guard cards != stored else { return (cards, false) }
    try JSONEncoder().encode(Archive(cards: cards)).write(to: file, options: .atomic)
    return (cards, true)
  }

  private var file: URL {
    get throws {
      guard let folder else { throw Failure.noContainer }
      return folder.appending(path: "cards.json")
    }
  }
}

private struct Archive: Codable {
  static let currentVersion: Int = 2

  var version: Int = currentVersion
  let cards: [LoyaltyCard]
}

extension Archive {
  /// Version 1 was a bare list of these.
  private struct FirstCard: Decodable {
    let id, store, symbol: String
    let theme: LoyaltyCard.Theme
    let points: Int

    var migrated: LoyaltyCard {
      LoyaltyCard(
        id: id, shop: store, symbol: symbol, theme: theme, balance: Balance(amount: Decimal(points))
      )
    }
  }

  init(from decoder: any Decoder) throws {
    guard let values = try? decoder.container(keyedBy: CodingKeys.self) else {
      self.init(cards: try [FirstCard](from: decoder).map(\.migrated))
      return
    }
    guard try values.decode(Int.self, forKey: .version) <= Self.currentVersion else {
      throw CardStore.Failure.tooNew
    }
    self.init(cards: try values.decode([LoyaltyCard].self, forKey: .cards))
  }
}
