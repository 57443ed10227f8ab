import SwiftUI

/// A shop's name. Where a word is too wide, the name shrinks instead of breaking inside it.
struct ShopName: View {
  let name: String
  @Environment(\.dynamicTypeSize) private var textSize

  var body: some View {
    let words = name.split(separator: " ")
    ViewThatFits(in: .horizontal) {
      // This fits if the widest word does.
      ZStack(alignment: .leading) {
        Text(words.joined(separator: "\n")).fixedSize().frame(height: 0).hidden()
        Text(name).lineLimit(2).frame(idealWidth: 0)
      }
      // Text breaks a word before it shrinks, unless it has no line to spare.
      let lines = Self.halves(of: words)
      Text(lines.joined(separator: "\n")).lineLimit(lines.count).accessibilityLabel(name)
    }
    .minimumScaleFactor(textSize.isAccessibilitySize ? 0.45 : 0.75)
    .multilineTextAlignment(.leading)
  }

  private static func halves(of words: [Substring]) -> [String] {
    let cuts = words.indices.dropFirst().map { cut in
      [words[..<cut], words[cut...]].map { $0.joined(separator: " ") }
    }
    return cuts.min { abs($0[0].count - $0[1].count) < abs($1[0].count - $1[1].count) }
      ?? [words.joined()]
  }
}
