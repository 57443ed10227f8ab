import Foundation

enum DeepLink: Equatable {
  /// `wallet://card/ID`, from a widget.
  case card(LoyaltyCard.ID)
  /// `wallet://message/NUMBER?text=…`, from a shop, which knows a card only by its number.
  case message(number: String, text: String)

  fileprivate static let scheme: String = "wallet"
  private static let longestMessage: Int = 500

  init?(_ url: URL) {
    guard let parts = URLComponents(url: url, resolvingAgainstBaseURL: false),
      parts.scheme?.lowercased() == Self.scheme
    else { return nil }
    let subject = String(parts.path.dropFirst())
    let text = parts.queryItems?.first { $0.name == "text" }?.value ?? ""
    switch parts.host?.lowercased() {
    case "card":
      self = .card(subject)
    case "message" where !text.isEmpty:
      self = .message(number: subject.compacted, text: String(text.prefix(Self.longestMessage)))
    default:
      return nil
    }
  }
}

extension LoyaltyCard {
  /// Opens the card in the app.
  var url: URL {
    var components = URLComponents()
    components.scheme = DeepLink.scheme
    components.host = "card"
    components.path = "/\(id)"
    // A scheme, a host and a path that starts with a slash always make a URL.
    return components.url!
  }
}
