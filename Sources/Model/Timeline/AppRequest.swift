import Foundation
import Synchronization

/// What the app's code has asked of the system, until the host acts on it.
package enum AppRequest: @unchecked Sendable {
  case ask(AppAsk)
  case open(URL)
  /// A button or a toggle was tapped.
  case perform(intentName: String, @Sendable () async throws -> Void)

  private static let pending: Mutex<[AppRequest]> = Mutex([])

  package static func donation(of intent: Any, fields: [SettingField]) -> AppRequest {
    let values = fields.map { ($0.setting.name, $0.read().map(\.id)) }.filter { !$0.1.isEmpty }
    return .ask(
      .donation(type: "\(type(of: intent))", values: Dictionary(values) { first, _ in first }))
  }

  package func send() {
    Self.pending.withLock { $0.append(self) }
  }

  package static func takeAll() -> [AppRequest] {
    pending.withLock { pending in
      defer { pending = [] }
      return pending
    }
  }
}
