internal import VitrineModel

/// A control's style with its type forgotten. It is stored in the environment by this type.
struct ControlStyle<Configuration> {
  private let make: @MainActor (Configuration, ViewContext) -> [Node]
  /// What a control inside the style's own body gets.
  private var outer: Shared<ControlStyle>?

  @MainActor
  init<Style, Body: View>(_ style: Style, body: @escaping @MainActor (Style, Configuration) -> Body)
  {
    make = { configuration, context in context.evaluate(style) { body($0, configuration) } }
  }

  /// The control as the nearest style draws it, or else as `standard` does.
  @MainActor
  static func view(
    of configuration: Configuration, standard: @autoclosure @escaping () -> ControlStyle
  ) -> Primitive {
    Primitive { context in
      guard let style = context.environment[default: ControlStyle?.none] else {
        return standard().make(configuration, context)
      }
      return style.make(
        configuration,
        context.changingEnvironment { $0[default: ControlStyle?.none] = style.outer?.value })
    }
  }

  @MainActor
  func applied(to view: some View) -> Primitive {
    view.changingEnvironment { environment in
      var style = self
      style.outer = environment[default: ControlStyle?.none].map(Shared.init)
      environment[default: ControlStyle?.none] = style
    }
  }
}

/// A part of a control, as its style receives it.
public struct _StylePart: View {
  private let content: AnyView

  init(_ content: some View) { self.content = AnyView(content) }

  public var body: some View { content }
}

extension View {
  /// Lists the view as one control, ahead of the texts and images in it. `label` names one whose
  /// own words may not show.
  func control(
    _ role: Element.Role, label: (any View)? = nil, value: String? = nil, link: URL? = nil,
    callSite: CallSite?
  ) -> Primitive {
    painting { painting in
      let (painter, start) = (painting.painter, painting.painter.mark)
      let inner = painting.paintContentElements()
      let words = painter.elements[inner].filter { $0.role == .text }.compactMap(\.text)
      var element = painter.element(
        role, frame: painting.frame, text: words.isEmpty ? nil : words.joined(separator: ", "),
        callSite: callSite, context: painting.context)
      let spoken =
        label?.words(in: painting.context)
        ?? (words.isEmpty ? painter.elements[inner].lazy.compactMap(\.label).first : nil)
      if spoken != element.text || role == .field { element.label = spoken }
      (element.value, element.link) = (value, link?.absoluteString)
      if painting.context.environment.enclosingList != nil, painter.rowAction(since: start) != nil {
        element.inspection?.isSystemSized = true
      }
      // The control speaks for its images.
      for index in inner where painter.inspects && element.isControl {
        if painter.elements[index].inspection?.image == .icon(isSystemSymbol: true) {
          element.inspection?.showsSystemSymbol = true
        }
        if !painter.elements[index].isControl {
          painter.elements[index].inspection?.isDescribed = true
        }
      }
      for index in inner where painter.elements[index].link == nil {
        painter.elements[index].link = element.link
      }
      painter.elements.insert(element, at: inner.lowerBound)
    }
  }

  /// Marks a control that has the same size in every app, though its label may not.
  func standardControl() -> Primitive {
    painting { painting in
      for index in painting.paintContentElements() where painting.painter.elements[index].isControl
      {
        painting.painter.elements[index].inspection?.isSystemSized = true
      }
    }
  }

  /// Several views in a control's label sit side by side.
  func asOneLabel() -> Primitive {
    Primitive { context in
      var context = context
      context.isRoot = false
      context.stackAxis = .horizontal
      let nodes = nodes(in: context)
      guard nodes.count > 1 else { return nodes }
      return [
        LayoutNode(HStackLayout(), children: nodes, direction: context.environment.layoutDirection)
      ]
    }
  }
}
