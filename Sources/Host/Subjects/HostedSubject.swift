import VitrineModel
import WidgetKit

/// Not the one in Combine, which comes with SwiftUI.
package typealias Subject = VitrineModel.Subject

/// A subject with the app code that draws it.
@MainActor
package struct HostedSubject {
  enum Content {
    case widget(WidgetDefinition)
    /// A widget with a provider that the preview supplies.
    case providedPreview(WidgetDefinition)
    case listedPreview(WidgetDefinition, [any TimelineEntry])
    /// Drawn as a widget if the subject has a family, and otherwise as a screen.
    case view(@MainActor () -> any View, ScreenOptions)
    /// The views for each state; nil where no Live Activity takes the preview's attributes.
    case activityPreview(ActivityPresentation, [ActivityViews?])
    case activity(ActivityDefinition)
    case control
  }

  package internal(set) var subject: Subject
  let content: Content
}

extension HostedSubject {
  /// Nil for a configuration with nothing to show.
  init?(widget: any Widget) {
    let defined = (widget.body as any WidgetConfiguration).defined
    if let activity = defined.activity {
      let subject = Subject(name: "\(type(of: widget))", kind: .liveActivity)
      self.init(subject: subject, content: .activity(activity))
      return
    }
    guard let definition = defined.definition else { return nil }
    var subject = Subject(
      name: definition.kind, kind: .widget,
      families: Family.allCases.filter { definition.families.contains(WidgetFamily($0)) },
      displayName: definition.displayName?.string(in: EnvironmentValues()))
    subject.summary = definition.summary?.string(in: EnvironmentValues())
    subject.settings = definition.provider.configured().fields.map(\.setting)
    self.init(subject: subject, content: .widget(definition))
  }

  init?(control: any ControlWidget) {
    let definition = (control.body as any ControlWidgetConfiguration).definition
    guard let kind = definition.kind else { return nil }
    let title = definition.displayName.map { String(localized: $0) }
    self.init(subject: Subject(name: kind, kind: .control, displayName: title), content: .control)
  }

  init(_ subject: Subject, showing preview: ActivityPreview, among activities: [ActivityDefinition])
    async
  {
    let candidates = preview.definition().map { [$0] } ?? activities
    let states = await preview.contexts().map { context in
      candidates.compactMap { $0.views(context) }.first
    }
    var subject = subject
    subject.presentation = preview.presentation
    subject.entryCount = max(states.count, 1)
    self.init(subject: subject, content: .activityPreview(preview.presentation, states))
  }
}
