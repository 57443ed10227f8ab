import Foundation
import VitrineModel

/// What the person has made of the phone. With `--data` it is kept, as `phone.json`.
struct Phone: VersionedFile, Equatable {
  struct Look: Codable, Equatable {
    var device: String = Device.standard.name
    var textSize: TextSize = .large
    var usesBoldText: Bool = false
    var appearance: Appearance = .light
    var locale: String = "en_US"
    var vision: String = "normal"
  }

  struct Widget: Codable, Equatable {
    let id: Int
    let kind: String
    /// The identifiers of the chosen values, by the parameter's name.
    var settings: [String: [String]] = [:]
  }

  /// One widget, or a Smart Stack of them. Its family decides which screen it is on.
  struct Tile: Codable, Equatable {
    let id: Int
    let family: Family
    var widgets: [Widget]
    var top: Int
  }

  static let currentVersion: Int = 1
  static let noun: String = "phone"
  /// Far more than a phone's pages hold. iOS stacks up to ten.
  private static let mostWidgets: Int = 100
  private static let mostInStack: Int = 10

  var version: Int = currentVersion
  var look: Look = Look()
  /// The clock's reading when it was last set or saved.
  var now: Date
  var isClockRunning: Bool = true
  private(set) var tiles: [Tile] = []
  private var lastID: Int = 0

  init(now: Date) { self.now = now }

  var widgets: [(widget: Widget, tile: Tile)] {
    tiles.flatMap { tile in tile.widgets.map { ($0, tile) } }
  }

  mutating func add(_ kind: String, in family: Family) throws(Failure) {
    guard widgets.count < Self.mostWidgets else {
      throw Failure("the phone holds \(Self.mostWidgets) widgets at most")
    }
    lastID += 1
    tiles.append(
      Tile(id: lastID, family: family, widgets: [Widget(id: lastID, kind: kind)], top: lastID))
  }

  mutating func remove(widget id: Int) {
    changeTile(holding: id) { tile in
      tile.widgets.removeAll { $0.id == id }
      if tile.top == id { tile.top = tile.widgets.first?.id ?? 0 }
    }
    tiles.removeAll(where: \.widgets.isEmpty)
  }

  /// The tile takes the other's place, and pushes it towards where it came from.
  mutating func move(tile id: Int, to other: Int) {
    guard let from = index(of: id), let to = index(of: other) else { return }
    tiles.insert(tiles.remove(at: from), at: to)
  }

  mutating func stack(tile id: Int, on other: Int) throws(Failure) {
    guard let from = index(of: id), let to = index(of: other), from != to else { return }
    guard tiles[from].family == tiles[to].family, !tiles[to].family.isAccessory else {
      throw Failure("a stack's widgets are of one size, on the Home Screen")
    }
    guard tiles[from].widgets.count + tiles[to].widgets.count <= Self.mostInStack else {
      throw Failure("a stack holds \(Self.mostInStack) widgets at most")
    }
    tiles[to].widgets += tiles[from].widgets
    tiles[to].top = tiles[from].top
    tiles.remove(at: from)
  }

  mutating func unstack(widget id: Int) {
    guard let (widget, tile) = widgets.first(where: { $0.widget.id == id }), tile.widgets.count > 1,
      let place = index(of: tile.id)
    else { return }
    remove(widget: id)
    lastID += 1
    tiles.insert(Tile(id: lastID, family: tile.family, widgets: [widget], top: id), at: place + 1)
  }

  mutating func bringToTop(widget id: Int) { changeTile(holding: id) { $0.top = id } }

  mutating func set(_ name: String, of id: Int, to values: [String]) {
    changeTile(holding: id) { tile in
      for index in tile.widgets.indices where tile.widgets[index].id == id {
        tile.widgets[index].settings[name] = values
      }
    }
  }

  private func index(of tile: Int) -> Int? { tiles.firstIndex { $0.id == tile } }

  private mutating func changeTile(holding widget: Int, _ change: (inout Tile) -> Void) {
    for index in tiles.indices where tiles[index].widgets.contains(where: { $0.id == widget }) {
      change(&tiles[index])
    }
  }
}

extension Phone.Look {
  /// Throws if it names something that there is not.
  func variant(on system: SystemVersion) throws -> Variant {
    _ = try Option.locale(locale)
    var variant = Variant(
      device: try Spelling.choose(device, from: Device.all, named: \.name, as: "device"),
      system: system,
      textSize: textSize, appearance: appearance, usesBoldText: usesBoldText)
    variant.vision = try Option.visions(vision)[0]
    return variant
  }
}
