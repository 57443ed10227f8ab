import Foundation
import Testing
import VitrineEngine
import VitrineModel

/// Runs the Wallet example on a store of the test's choosing.
struct WalletFixture {
  let shop: Workshop
  private let arguments: [String]

  static let app: [String] = ["--target", "Wallet", "--subject", "WalletApp"]
  /// A number in each format, by the format's name in the store, which is also its card's `id`.
  static let numbers: [(format: String, number: String)] = [
    ("ean13", "2001234567893"), ("ean8", "20451745"), ("upcA", "412345678903"),
    ("code128", "AB-6340027719"), ("qr", "Café/204817"), ("aztec", "88231640"),
    ("pdf417", "M1-7730019245"),
  ]

  /// Every card has all that a card can show. The second is used on weekday evenings, and the third
  /// at weekends, and last.
  static var everyFormat: String {
    // Monday 23 February 2026, in the week before Vitrine's default day.
    let monday = 793_497_600
    func visits(on days: ClosedRange<Int>, at hour: Int) -> String {
      days.map {
        """
        {"date": \(monday + ($0 * 24 + hour) * 3600), "weekday": \(($0 + 1) % 7 + 1),
         "isWeekend": \($0 > 4), "hour": \(hour)}
        """
      }.joined(separator: ",")
    }
    let habits = [1: visits(on: 0...4, at: 18), 2: visits(on: 5...6, at: 11)]
    let themes = ["ocean", "lagoon", "leaf", "coffee", "berry", "plum"]
    let cards = numbers.enumerated().map { index, code in
      """
      {"id": "\(code.format)", "shop": "Bread Box \(index)", "symbol": "bag.fill",
       "theme": "\(themes[index % themes.count])", "balance": {"amount": 1875},
       "barcode": {"format": "\(code.format)", "number": "\(code.number)"},
       "isFavorite": false, "awaitsActivation": true, "visits": [\(habits[index] ?? "")],
       "messages": [{"id": "\(UUID())", "text": "A free roll", "date": \(monday), "isRead": false}]}
      """
    }
    return #"{"version": 2, "cards": [\#(cards.joined(separator: ","))]}"#
  }

  init(store: String? = nil) throws {
    shop = try Workshop(store.map { ["group/cards.json": $0] } ?? [:])
    arguments =
      [Workshop.repository.path + "/Examples/Wallet"]
      + (store == nil ? [] : ["--app-group", "group.com.example.wallet=group"])
  }

  func run(_ command: String, _ options: [String]) throws -> Workshop.Run {
    try shop.vitrine([command] + arguments + options)
  }

  func shots(_ options: [String], in appearances: String = "light") throws -> [ReportFile.Shot] {
    try shop.render(arguments + options + ["--text-size", "large", "--appearance", appearances])
      .shots
  }

  /// The app's screen after these steps.
  func screen(after steps: String...) throws -> ReportFile.Shot {
    try #require(shots(Self.app + ["--steps", steps.joined(separator: ";")]).first)
  }

  /// The barcode's pixels, and `margin` points of whatever is around it.
  func barcode(in shot: ReportFile.Shot, margin: Double) throws -> Bitmap {
    let frame = try #require(shot.elements.first { $0.identifier == "barcode" }).frame
    let (columns, rows) = (pixels(from: frame[0], frame[2]), pixels(from: frame[1], frame[3]))
    func pixels(from start: Double, _ length: Double) -> Range<Int> {
      Int(
        ((start - margin) * shot.scale).rounded())..<Int(
          ((start + length + margin) * shot.scale).rounded())
    }
    let picture = try shop.picture(of: shot)
    return Bitmap(
      width: columns.count, height: rows.count,
      pixels: rows.flatMap { y in columns.map { picture[$0, y] } })
  }

  /// What an independent reader finds, as in `EAN-8 "20451745"`. It is aimed at the code, as a
  /// scanner is, since it looks for an Aztec code only in the middle.
  func scan(_ shot: ReportFile.Shot) throws -> String {
    let file = shop.folder.appending(path: "aimed.png")
    try PNGEncoder.encode(barcode(in: shot, margin: 12), keepsAlpha: false).write(to: file)
    // Version 1.4 aborts if it finds the same bars again in a smaller copy.
    let output = try ChildProcess.run("ZXingReader", ["-1", "-noscale", file.path]).output
    return String(decoding: output, as: UTF8.self).trimmingPrefix(file.path)
      .replacing("<U+E9>", with: "é").trimmingCharacters(in: .whitespacesAndNewlines)
  }
}

extension ReportFile.Shot {
  /// The `id` of each Wallet card that a tap can open.
  var linkedCards: [String] {
    elements.filter { $0.role == "link" }.compactMap {
      $0.link?.replacing("wallet://card/", with: "")
    }
  }
}
