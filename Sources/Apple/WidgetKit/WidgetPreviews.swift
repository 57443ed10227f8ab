public struct WidgetPreviewContext: PreviewContext {
  package let family: WidgetFamily

  public init(family: WidgetFamily) { self.family = family }
}

@freestanding(declaration)
public macro Preview<Widget: SwiftUI.Widget>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Widget,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () async -> [any TimelineEntry]
) = #externalMacro(module: "VitrineMacros", type: "PreviewMacro")

@freestanding(declaration)
public macro Preview<Widget: SwiftUI.Widget, Provider: TimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Widget,
  timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "VitrineMacros", type: "PreviewMacro")

@freestanding(declaration)
public macro Preview<Widget: SwiftUI.Widget, Provider: IntentTimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
  widget: @escaping @MainActor () -> Widget, timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "VitrineMacros", type: "PreviewMacro")

@freestanding(declaration)
public macro Preview<Widget: SwiftUI.Widget, Provider: AppIntentTimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
  widget: @escaping @MainActor () -> Widget, timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "VitrineMacros", type: "PreviewMacro")

@resultBuilder
public struct PreviewTimelineBuilder {
  public static func buildExpression(_ entry: some TimelineEntry) -> [any TimelineEntry] { [entry] }
  public static func buildBlock(_ entries: [any TimelineEntry]...) -> [any TimelineEntry] {
    buildArray(entries)
  }
  public static func buildArray(_ entries: [[any TimelineEntry]]) -> [any TimelineEntry] {
    Array(entries.joined())
  }
}

/// The content of a `#Preview(as:)`.
@MainActor
package struct WidgetPreview {
  package enum Entries {
    case listed(@MainActor () async -> [any TimelineEntry])
    case provided(@MainActor () -> ErasedProvider)
  }

  package let family: WidgetFamily
  package let definition: @MainActor () -> WidgetDefinition?
  package let entries: Entries
}

extension _Preview {
  public init<Widget: SwiftUI.Widget>(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Widget,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () async -> [any TimelineEntry]
  ) {
    self.init(name, family, widget, .listed(timeline))
  }

  public init<Widget: SwiftUI.Widget, Provider: TimelineProvider>(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Widget,
    timelineProvider: @escaping @MainActor () -> Provider
  ) {
    self.init(name, family, widget, .provided { ErasedProvider(timelineProvider()) })
  }

  public init<Widget: SwiftUI.Widget, Provider: IntentTimelineProvider>(
    _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
    widget: @escaping @MainActor () -> Widget, timelineProvider: @escaping @MainActor () -> Provider
  ) {
    self.init(name, family, widget, .provided { ErasedProvider(timelineProvider()) { intent } })
  }

  public init<Widget: SwiftUI.Widget, Provider: AppIntentTimelineProvider>(
    _ name: String? = nil, as family: WidgetFamily, using intent: Provider.Intent,
    widget: @escaping @MainActor () -> Widget, timelineProvider: @escaping @MainActor () -> Provider
  ) {
    self.init(name, family, widget, .provided { ErasedProvider(timelineProvider()) { intent } })
  }

  private init(
    _ name: String?, _ family: WidgetFamily,
    _ widget: @escaping @MainActor () -> some SwiftUI.Widget, _ entries: WidgetPreview.Entries
  ) {
    let preview = WidgetPreview(
      family: family, definition: { widget().body.defined.definition }, entries: entries)
    self.init(name: name, content: .other(preview))
  }
}
