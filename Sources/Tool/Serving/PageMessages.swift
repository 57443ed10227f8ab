import Foundation
import VitrineModel

/// What the page sends, as JSON such as `{"add": {"kind": "cards", "family": "systemSmall"}}`.
enum Input: Decodable {
  case look(to: Phone.Look)
  case runClock(isOn: Bool)
  case jump(seconds: Double)
  case inspect(isOn: Bool)
  case go(to: Place)
  case launch(subject: String)
  case touch(with: Touch)

  /// Asks for the gallery's pictures of a widget.
  case browse(kind: String)
  case add(kind: String, family: Family)
  case remove(widget: Int)
  case move(tile: Int, to: Int)
  case stack(tile: Int, on: Int)
  case unstack(widget: Int)
  case show(widget: Int)
  case tap(widget: Int, at: CGPoint)
  /// Nil closes the settings sheet.
  case edit(widget: Int?)
  case set(widget: Int, name: String, values: [String])
}

enum Place: String, Codable {
  case home, lock, app
}

/// All that the page shows, but for the pictures.
struct PageState: Encodable {
  struct Entry: Encodable {
    let name: String
    let kind: Subject.Kind
    let title: String
    let summary: String?
    let families: [Family]
    let hasSettings: Bool
    let isBroken: Bool
  }

  struct LogLine: Encodable {
    let at: String
    let words: String
  }

  struct Message: Encodable {
    let severity: Problem.Severity
    let words: String
  }

  struct Form: Encodable {
    let widget: Int
    let rows: [SettingRow]
  }

  let phone: Phone
  let device: Device
  /// The size of each family that the device offers.
  let slots: [String: CGSize]
  let devices: [String] = Device.all.map(\.name)
  let textSizes: [TextSize] = TextSize.allCases
  let timeZone: String
  let subjects: [Entry]
  let place: Place
  let open: String?
  let keyboard: String?
  let form: Form?
  let accent: String?
  let widgetBackground: String?
  let inspects: Bool
  let isBuilding: Bool
  let messages: [Message]
  let log: [LogLine]
}

/// A picture, and the elements in it.
struct PagePicture: Encodable {
  struct Part: Encodable {
    let role: Element.Role
    let frame: CGRect
    let text, label, value, identifier, font, link, source: String?
    let fontSize: Double?
    let isHidden: Bool
    let findings: [String]
  }

  /// Where on the page it goes, such as "app" or "widget 3".
  let key: String
  let png: Data
  let size: CGSize
  let elements: [Part]

  init(key: String, shot: Shot, png: Data, lines: [CallSite: SourceLine]) {
    (self.key, self.png, size) = (key, png, shot.size)
    let bounds = CGRect(origin: .zero, size: shot.size)
    elements = shot.elements.filter { $0.frame.isFinite && $0.frame.intersects(bounds) }.map {
      element in
      let own = shot.sightings.filter {
        $0.frame == element.frame && $0.callSite == element.callSite
      }
      return Part(
        role: element.role, frame: element.frame, text: element.text, label: element.label,
        value: element.value,
        identifier: element.identifier, font: element.font, link: element.link,
        source: element.callSite.flatMap { lines[$0]?.description }, fontSize: element.fontSize,
        isHidden: element.isHiddenFromVoiceOver,
        findings: own.map { "\($0.severity.rawValue): \($0.message) [\($0.rule.rawValue)]" })
    }
  }
}
