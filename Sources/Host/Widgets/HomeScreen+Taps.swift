import VitrineModel
import WidgetKit

extension HomeScreen {
  /// Taps each kind of widget that has the target once, in the first of its families that has it.
  func tap(_ target: String) async {
    var tapped: Set<String> = []
    var elements: [Element] = []
    for widget in widgets where !tapped.contains(widget.name) {
      guard let drawing = drawing(of: widget, in: widget.variant) else { continue }
      elements += drawing.scene.elements
      guard let point = drawing.scene.point(for: target) else { continue }
      tapped.insert(widget.name)
      await tap(point, named: target, in: drawing, of: widget)
    }
    guard tapped.isEmpty, let first = widgets.first else { return }
    runtime.send(
      .missed(
        Miss(
          subject: widgets.allSatisfy { $0.name == first.name } ? first.name : nil, order: nil,
          reason: elements.failure(lacking: target, to: "tap").description,
          isFirstAim: first.log.taps.isEmpty)))
  }

  /// What a tap would land on.
  func drawing(of widget: PlacedWidget, in variant: Variant) -> Drawing? {
    guard let content = widget.content else { return nil }
    Variant.current = variant
    runtime.begin(.running(subject: widget.name, what: "its view"), at: content.loadedAt)
    defer { runtime.reportNotes(subject: widget.name) }
    return try? Drawing(content, of: widget.definition, variant: variant, at: now)
  }

  /// A control with an intent wins; then a link; then the widget's own URL, which is the first link.
  func tap(
    _ point: CGPoint, named target: String, in drawing: Drawing, of widget: PlacedWidget
  ) async {
    _ = AppRequest.takeAll()
    drawing.responders.tap(at: point)
    guard case .perform(let intent, let perform) = AppRequest.takeAll().last else {
      let url = drawing.scene.elements.last { $0.role == .link && $0.frame.contains(point) }?.link
      return widget.log.events.append(.tap(.init(at: now, target: target, url: url, intent: nil)))
    }
    widget.log.events.append(.tap(.init(at: now, target: target, url: nil, intent: intent)))
    runtime.begin(.running(subject: widget.name, what: "\(intent).perform()"), at: now)
    do {
      try await perform()
    } catch {
      runtime.report(.note, subject: widget.name, "\(intent).perform() threw \(error)")
    }
    runtime.reportNotes(subject: widget.name)
    requestReload(of: widget.definition.kind, reason: .intent)
    serveRequests(reason: .intent)
  }
}

extension VitrineModel.Scene {
  /// The middle of the element with that name, or else the point that it spells.
  fileprivate func point(for target: String) -> CGPoint? {
    indexOfElement(named: target).map {
      CGPoint(x: elements[$0].frame.midX, y: elements[$0].frame.midY)
    }
      ?? point(spelled: target)
  }
}
