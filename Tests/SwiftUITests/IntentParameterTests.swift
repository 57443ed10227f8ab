import Intents
import Testing
import VitrineModel

@MainActor @Suite struct IntentParameterTests {
  private enum Handlers: _INHandlerSource {
    static func _makeExtension() -> INExtension { INExtension() }
  }

  private final class CityIntent: INIntent {
    override var _parameters: [_INParameter] {
      let handling = _INParameter.Handling { _, answer in
        answer(["Oslo"], nil)
        return answer([], nil)
      } suggestedDefault: { _ in
        nil
      }
      return [
        _INParameter(
          of: self, name: "city", title: "City", kind: .text, isList: false, sizes: [:], range: nil,
          defaultValue: nil, parent: nil, read: { [] }, write: { _ in }, handling: handling)
      ]
    }
  }

  @Test func onlyAHandlersFirstAnswerCounts() async throws {
    IntentExtensions.sources = [Handlers.self]
    defer { IntentExtensions.sources = [] }
    #expect(try await CityIntent().settingFields[0].options()?.map(\.id) == ["Oslo"])
  }
}
