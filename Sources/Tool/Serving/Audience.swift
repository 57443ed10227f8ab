import Foundation

/// What the open pages are to be told: only the latest state, and the latest of each picture, so that
/// a slow or a new page costs no more than a quick one.
final class Audience: @unchecked Sendable {
  private let condition: NSCondition = NSCondition()
  private var latest: [String: (version: Int, event: Data)] = [:]
  private var version: Int = 0

  func publish(_ state: PageState) { publish(state, as: "state", key: "") }
  func publish(_ picture: PagePicture) { publish(picture, as: "picture", key: picture.key) }

  func forget(picture key: String) { forgetPictures { $0 == key } }

  func forgetPictures(where isGone: (String) -> Bool) {
    condition.withLock { latest = latest.filter { !isGone($0.key) } }
  }

  /// Waits up to a second for server-sent events that are newer than `seen`.
  func events(after seen: inout Int) -> Data {
    condition.withLock {
      if version == seen { _ = condition.wait(until: .now + 1) }
      defer { seen = version }
      let news = latest.values.filter { [seen] in $0.version > seen }.sorted {
        $0.version < $1.version
      }
      // A comment, whose writing shows whether the page is still there.
      return news.isEmpty ? Data(":\n\n".utf8) : news.reduce(into: Data()) { $0 += $1.event }
    }
  }

  private func publish(_ message: some Encodable, as name: String, key: String) {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.dateEncodingStrategy = .iso8601
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "", negativeInfinity: "", nan: "")
    guard let json = try? encoder.encode(message) else { return }
    let event = Data("event: \(name)\ndata: ".utf8) + json + Data("\n\n".utf8)
    condition.withLock {
      guard latest[key]?.event != event else { return }
      version += 1
      latest[key] = (version, event)
      condition.broadcast()
    }
  }
}
