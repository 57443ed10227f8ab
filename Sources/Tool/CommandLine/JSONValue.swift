import Foundation
import VitrineModel

/// A value in a JSON file whose shape is not known in advance.
enum JSONValue: Decodable {
  /// A string or a number.
  case word(String)
  case boolean(Bool)
  case list([JSONValue])
  case object([String: JSONValue])
  case null

  init(contentsOf path: String) throws {
    let data = Data(try Disk.text(of: path).utf8)
    do {
      // Of the two parsers, only this one says where a mistake is.
      _ = try JSONSerialization.jsonObject(with: data, options: .fragmentsAllowed)
    } catch {
      let detail = "\((error as NSError).userInfo[NSDebugDescriptionErrorKey] ?? error)"
        .replacing(/character ([0-9]+)/) {
          "line \(data.prefix(Int($0.1) ?? 0).count { $0 == 0x0A } + 1)"
        }
      throw Disk.unreadable(path, "it is not JSON: \(detail)")
    }
    self = try JSONDecoder().decode(JSONValue.self, from: data)
  }

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    self =
      if value.decodeNil() { .null } else if let text = try? value.decode(String.self) {
        .word(text)
      } else if let flag = try? value.decode(Bool.self) {
        .boolean(flag)
      } else if let number = try? value.decode(Int.self) {
        .word("\(number)")
      } else if let number = try? value.decode(Double.self) {
        .word("\(number)")
      } else if let list = try? value.decode([JSONValue].self) { .list(list) } else {
        .object(try value.decode([String: JSONValue].self))
      }
  }

  /// As on a command line: a list gives each item, and an object gives NAME=VALUE for each entry.
  func words(for key: String) throws(Failure) -> [String] {
    var words: [String] = []
    switch self {
    case .word(let word) where !word.isEmpty: words = [word]
    case .list(let items):
      for item in items { words += try item.words(for: key) }
    case .object(let entries):
      for (name, value) in entries.sorted(by: { $0.key < $1.key }) {
        let items =
          if case .boolean(let flag) = value { ["\(flag)"] } else { try value.words(for: key) }
        words.append("\(name)=\(items.joined(separator: ","))")
      }
    case .word, .boolean, .null: throw Failure("'\(key)' needs a value, or a list of them")
    }
    return words
  }
}
