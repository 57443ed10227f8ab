import Foundation

struct LoyaltyCard: Identifiable, Hashable, Codable, Sendable {
  enum Theme: String, CaseIterable, Codable, Sendable {
    case ocean, lagoon, leaf, coffee, berry, plum
  }

  struct Message: Identifiable, Hashable, Codable, Sendable {
    var id: UUID = UUID()
    let text: String
    let date: Date
    var isRead: Bool = false
  }

  var id: String = UUID().uuidString
  var shop: String
  /// The name of an SF Symbol.
  var symbol: String = "bag.fill"
  var theme: Theme = .ocean
  var barcode: Barcode?
  var balance: Balance?
  var isFavorite: Bool = false
  var awaitsActivation: Bool = false
  /// Newest first.
  var messages: [Message] = []
  /// When the card was shown, oldest first.
  var visits: [Moment] = []

  /// Older visits count for next to nothing, and a widget has little memory.
  static let mostVisits: Int = 100
  /// Showing a card again this soon is still the same trip to the till.
  static let visitLength: TimeInterval = 15 * 60

  var unreadCount: Int { messages.count { !$0.isRead } }

  mutating func recordVisit(at moment: Moment) {
    visits.removeAll { abs(moment.date.timeIntervalSince($0.date)) < Self.visitLength }
    visits = (visits + [moment]).suffix(Self.mostVisits)
  }

  /// A link that is tapped twice leaves one message.
  mutating func receive(_ text: String, at date: Date) {
    guard messages.first?.text != text else { return }
    messages.insert(Message(text: text, date: date), at: 0)
  }

  mutating func markMessagesRead() {
    for index in messages.indices { messages[index].isRead = true }
  }
}

extension [LoyaltyCard] {
  /// The order of the app's list: favourites first, and then by name.
  var listed: [LoyaltyCard] {
    sorted {
      $0.isFavorite != $1.isFavorite
        ? $0.isFavorite : $0.shop.localizedStandardCompare($1.shop) == .orderedAscending
    }
  }

  subscript(id id: LoyaltyCard.ID) -> LoyaltyCard? { first { $0.id == id } }
}
