import Foundation
import VitrineAudit
import VitrineEngine
import VitrineModel
import WidgetKit

/// Lays out one picture under its deadline, has it audited and written, and tells the command.
@MainActor
struct Camera {
  let runtime: Runtime
  let darkroom: Darkroom
  var audits: Bool
  /// For a browser, which needs no scrolled pages, and no more than two pixels to a point.
  var isLive: Bool = false

  /// `clock` is what `Date()` gives while `body` runs. Nil if it fails, which has been reported.
  @discardableResult
  func running<Result>(_ order: ShotOrder, clock: Date, _ body: () throws -> Result) -> Result? {
    Variant.current = order.variant
    runtime.begin(.drawing(id: order.id), at: clock)
    defer { runtime.reportNotes(subject: order.subject) }
    do {
      return try body()
    } catch {
      runtime.send(.failed(id: order.id, reason: "\(error)"))
      return nil
    }
  }

  func drawing(
    _ content: PlacedWidget.Content, of definition: WidgetDefinition, for order: ShotOrder,
    at date: Date
  ) -> Drawing? {
    running(order, clock: content.loadedAt) {
      try Drawing(content, of: definition, variant: order.variant, at: date, inspects: audits)
    }
  }

  func write(_ drawing: Drawing?, for order: ShotOrder, frame: Int? = nil, at date: Date) {
    guard let drawing else { return }
    var scene = drawing.scene
    if isLive { scene.scale = min(scene.scale, 2) }
    darkroom.develop {
      [
        scene, state = drawing.state, untinted = drawing.untinted, audits, isLive,
        send = runtime.send
      ] in
      do throws(Failure) {
        let pages =
          audits
          ? try Auditor.pages(
            of: scene, untinted: untinted, in: order.variant, atMost: isLive ? 1 : .max)
          : [Auditor.Page(scene)]
        for page in pages {
          var shot = Shot(
            id: order.id, frame: frame, at: date, size: scene.size, state: state,
            elements: page.scene.elements)
          (shot.screenful, shot.sightings, shot.samples) = (
            page.number, page.sightings, page.samples
          )
          let png = try PNGEncoder.encode(page.scene, seenWith: order.variant.vision)
          let path = shot.path(from: order.path)
          // Renaming over the last run's picture would make ext4 write the new one out at once.
          unlink(path)
          // Under the command's number, so that the next worker reuses what a crash left half written.
          try png.writeWhole(to: path, run: getppid())
          send(.drawn(shot))
        }
      } catch {
        send(.failed(id: order.id, reason: error.description))
      }
    }
  }
}
