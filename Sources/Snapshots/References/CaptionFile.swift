import Foundation
import VitrineModel

/// What is found where a caption belongs.
enum CaptionFile {
  case absent
  /// Someone else's file.
  case foreign
  /// Ours, but no longer JSON, as after a merge with conflicts.
  case damaged(cause: String)
  case newer(format: Int)
  case intact(Caption)

  init(path: String) {
    guard let data = FileManager.default.contents(atPath: path) else {
      self = FileManager.default.fileExists(atPath: path) ? .foreign : .absent
      return
    }
    struct Header: Decodable { let format: Int }
    let text = String(decoding: data, as: UTF8.self)
    if !text.contains(/"generator"\s*:\s*"vitrine \d/) || !text.contains("\"format\"") {
      self = .foreign
    } else if let format = try? JSONDecoder().decode(Header.self, from: data).format,
      format > Caption.currentFormat
    {
      self = .newer(format: format)
    } else if let caption = try? JSONDecoder().decode(Caption.self, from: data) {
      self = .intact(caption)
    } else {
      self = .damaged(cause: text.contains("<<<<<<< ") ? "has merge markers" : "is damaged")
    }
  }

  var caption: Caption? { if case .intact(let caption) = self { caption } else { nil } }
}
