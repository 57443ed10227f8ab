import Foundation
import VitrineModel

/// Chooses which moments of one widget's run to draw.
@MainActor
final class Filmstrip {
  private let widget: PlacedWidget
  private let orders: [ShotOrder]
  private let simulation: Simulation
  private let camera: Camera
  private var last: (at: Date, isLive: Bool)?
  private var frames: Int = 0
  private var skipped: Int = 0

  init(widget: PlacedWidget, orders: [ShotOrder], simulation: Simulation, camera: Camera) {
    self.widget = widget
    self.orders = orders
    self.simulation = simulation
    self.camera = camera
  }

  /// What a person caused is always drawn. Other changes are thinned evenly to keep to the limit.
  func contentChanged(at date: Date, isByHand: Bool) {
    guard simulation.pictureLimit > 0 else { return }
    if isByHand || hasRoom(at: date) { draw(at: date) } else { skipped += 1 }
  }

  /// Between entries only live text changes, unless pictures were asked for at an interval.
  func tick(at date: Date) {
    guard let last, last.at < date, simulation.interval != nil || last.isLive && hasRoom(at: date)
    else { return }
    draw(at: date)
  }

  func finish() {
    guard skipped > 0 else { return }
    camera.runtime.report(
      .note, subject: widget.name,
      "\(widget.family.rawValue): \(skipped) entries are listed but not drawn; raise --pictures to see more"
    )
  }

  private func hasRoom(at date: Date) -> Bool {
    let share = date.timeIntervalSince(camera.runtime.start) / simulation.duration
    // A quarter of the pictures may be spent ahead of time, on a busy stretch.
    return Double(frames) < Double(simulation.pictureLimit) * (0.25 + 0.75 * share) + 0.001
      && frames < simulation.pictureLimit
  }

  private func draw(at date: Date) {
    guard let content = widget.content else { return }
    var isLive = false
    for order in orders {
      let drawing = camera.drawing(content, of: widget.definition, for: order, at: date)
      isLive = isLive || drawing?.isLive == true
      camera.write(drawing, for: order, frame: frames, at: date)
    }
    frames += 1
    last = (date, isLive)
  }
}
