internal import VitrineModel

extension Painter {
  /// A place in everything that has been gathered, from which later things can be changed.
  struct Mark {
    let items: Int
    let elements: Int
    let responders: Int
    let panes: Int
  }

  var mark: Mark {
    Mark(
      items: items.count, elements: elements.count, responders: responders.count, panes: panes.count
    )
  }

  /// An element in the pane and on the layer that are being painted.
  func element(
    _ role: Element.Role, frame: CGRect, text: String? = nil, callSite: CallSite?,
    context: ViewContext
  ) -> Element {
    var element = Element(role: role, frame: frame, text: text, callSite: callSite)
    element.pane = pane
    guard inspects else { return element }
    var inspection = Inspection()
    inspection.layer = layer
    inspection.patches = [Inspection.Patch(box: frame, hasLetters: false)]
    inspection.isSystemSized = context.environment.isSystemSized
    inspection.isEnabled = context.environment.isEnabled
    element.inspection = inspection
    return element
  }

  /// Adds text or an icon, which the audit will want to tell from its background.
  func add(ink: [DrawItem]) {
    items += inspects ? ink.map { .group(.marked(.ink), [$0]) } : ink
  }

  /// Paints something that may be meant to lie over its neighbours.
  func onOwnLayer(_ body: () -> Void) {
    guard inspects else { return body() }
    layerCount += 1
    capturing(\.layer, startingFrom: layerCount, body)
  }

  func cutElements(since mark: Mark, to outline: Outline, evenOdd: Bool = false) {
    guard inspects, mark.elements < elements.count else { return }
    let region = Region(outline, evenOdd: evenOdd)
    for index in elements.indices[mark.elements...] {
      elements[index].inspection?.cut(to: region)
    }
  }

  /// Moves all but the items, which the caller has put in a group.
  func transformElements(since mark: Mark, by matrix: AffineTransform) {
    for index in elements.indices[mark.elements...] {
      elements[index].frame = elements[index].frame.bounds(under: matrix)
      elements[index].fontSize? *= hypot(matrix.m21, matrix.m22)
      elements[index].inspection?.apply(matrix)
    }
    for index in responders.indices[mark.responders...] {
      responders[index].frame = responders[index].frame.bounds(under: matrix)
    }
    for index in panes.indices[mark.panes...] {
      panes[index].window = panes[index].window.bounds(under: matrix)
    }
  }

  /// Takes back all that has been painted since, but for its preferences and actions.
  func discard(since mark: Mark) {
    items.removeSubrange(mark.items...)
    discardElements(since: mark)
  }

  /// Puts what has been painted since out of a person's reach.
  func discardElements(since mark: Mark) {
    elements.removeSubrange(mark.elements...)
    responders.removeSubrange(mark.responders...)
    panes.removeSubrange(mark.panes...)
  }

  /// Keeps the state of views that are behind another page or tab, and shows nothing of them.
  func paintOutOfSight(_ body: () -> Void) {
    let start = mark
    capturing(\.isOutOfSight, startingFrom: true, body)
    discard(since: start)
  }
}

extension View {
  /// Marks what iOS sizes by itself, whatever the app's fonts and frames.
  package func systemSized() -> Primitive { changingEnvironment { $0.isSystemSized = true } }

  /// The words of the texts in a label that is not shown.
  func words(in context: ViewContext) -> String? {
    let texts = nodes(in: context.aside(0)).flatMap(\.leaves).compactMap {
      ($0 as? TextNode)?.words
    }
    return texts.joined().isEmpty ? nil : texts.joined(separator: ", ")
  }

  /// Tells the audit of a fault that the view has if it is in a widget.
  func faulty(
    inWidgets rule: Rule, _ message: String, if isSo: Bool = true, callSite: CallSite? = nil
  ) -> Primitive {
    Primitive { context in
      guard isSo, context.environment.isWidget else { return nodes(in: context) }
      return painting { painting in
        let inner = painting.painter.elements.count
        painting.paintContent()
        let site = callSite ?? painting.painter.elements[inner...].lazy.compactMap(\.callSite).first
        painting.painter.sightings.append(
          Sighting(rule, .error, message, frame: painting.frame, callSite: site))
      }
      .nodes(in: context)
    }
  }
}

extension Node {
  var leaves: [Node] {
    let children = placements(for: .unspecified).map(\.node)
    return children.isEmpty ? [self] : children.flatMap(\.leaves)
  }
}
