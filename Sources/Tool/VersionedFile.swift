import Foundation
import VitrineModel

/// The contents of a JSON file that Vitrine writes, and that the user keeps.
protocol VersionedFile: Codable {
  static var currentVersion: Int { get }
  /// What such a file is called in a message.
  static var noun: String { get }
  var version: Int { get }
}

extension VersionedFile {
  /// Any other file is refused, so that it is never replaced.
  init(contentsOf path: String) throws {
    // This says where the mistake is in a file that is not JSON.
    _ = try JSONValue(contentsOf: path)
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    guard let contents = try? decoder.decode(Self.self, from: Data(Disk.text(of: path).utf8)),
      contents.version == Self.currentVersion
    else { throw Disk.unreadable(path, "it is not a \(Self.noun) of this version of Vitrine") }
    self = contents
  }

  func write(to path: String) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    encoder.dateEncodingStrategy = .iso8601
    try (encoder.encode(self) + [0x0A]).writeWhole(to: path)
  }
}
