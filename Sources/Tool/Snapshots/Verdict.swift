import Foundation
import VitrineModel
import VitrineSnapshots

/// What `snapshot` or `compare` made of one picture.
struct Verdict: Encodable {
  enum Status: String, Encodable {
    case unchanged, changed
    /// It has no reference.
    case missing
    /// It is new to the references, or since the base revision.
    case added
    /// Its reference was replaced.
    case updated
    /// The base revision draws it, and this one does not.
    case removed
    /// A reference that nothing draws any more, and one that was removed for that.
    case orphan, pruned
    /// It was laid over a screenshot.
    case compared
  }

  struct Sentence {
    let message: String
    let source: String?
    let isAlarming: Bool
  }

  let status: Status
  /// The picture's path from the references, which is also its path from the output folder.
  let name: String
  /// An index into the report's pictures.
  var shot: Int?
  /// Further pictures, from the output folder.
  var before, difference, screenshot, overlay: String?
  /// Of the pixels, how many differ.
  var percent: Double?
  var changes: [Sentence] = []
  /// The same as `percent`, to be read.
  var extent: String?
  /// What has been swapped since the reference was drawn.
  var swappedTools: [String] = []

  func encode(to encoder: any Encoder) throws {
    enum Key: CodingKey {
      case status, name, shot, before, difference, screenshot, overlay, percent, changes
    }
    var fields = encoder.container(keyedBy: Key.self)
    try fields.encode(status, forKey: .status)
    try fields.encode(name, forKey: .name)
    try fields.encode(shot, forKey: .shot)
    try fields.encode(before, forKey: .before)
    try fields.encode(difference, forKey: .difference)
    try fields.encode(screenshot, forKey: .screenshot)
    try fields.encode(overlay, forKey: .overlay)
    try fields.encode(percent, forKey: .percent)
    try fields.encode(
      changes.map { ["message": $0.message, "source": $0.source] }, forKey: .changes)
  }
}

extension Verdict {
  private static let mostSentences: Int = 4

  /// Keeps the numbers, the words and a picture of the difference.
  mutating func describe(
    _ pixels: PixelDifference, _ changes: [Change], in picture: Report.Picture, output: OutputFolder
  ) throws(Failure) {
    (percent, extent) = (pixels.percent, pixels.words)
    difference = try output.write(pixels.picture.png, as: "difference", beside: name)
    self.changes = changes.map { change in
      let source = change.element.flatMap { picture.source(of: picture.shot.elements[$0]) }
      return Sentence(
        message: change.words, source: source?.description, isAlarming: change.isAlarming)
    }
  }

  /// For the terminal.
  var lines: String {
    let more = changes.count - Self.mostSentences
    let sentences =
      changes.prefix(Self.mostSentences).map { $0.message + ($0.source.map { " (\($0))" } ?? "") }
      + (more > 0 ? ["and \(more) more, in the gallery"] : [])
    let heading = status.rawValue.padding(toLength: 9, withPad: " ", startingAt: 0) + name
    return ([heading + (extent.map { ", \($0)" } ?? "")] + sentences).joined(
      separator: "\n           ")
  }
}

extension OutputFolder {
  /// Writes "a/b.ROLE.png" for "a/b.png", and returns that path.
  func write(_ png: Data, as role: String, beside image: String) throws(Failure) -> String {
    let name = "\(image.dropLast(".png".count)).\(role).png"
    try makeFolders(for: [name])
    try png.writeWhole(to: "\(url.path)/\(name)")
    return name
  }

  func contents(of picture: Report.Picture) throws -> Data {
    try Data(contentsOf: url.appending(path: picture.image))
  }
}
