package import VitrineModel

/// A widget with its types forgotten: all that the system needs in order to show it.
@MainActor
package struct WidgetDefinition {
  package let kind: String
  package var provider: ErasedProvider
  /// Nil for an entry of another widget's type.
  package let view: @MainActor (any TimelineEntry) -> AnyView?
  package var callSite: CallSite? = AppCode.callSite()
  package var displayName: Text?
  package var summary: Text?
  package var families: [WidgetFamily] = [
    .systemSmall, .systemMedium, .systemLarge, .systemExtraLarge,
  ]
  package var hasContentMargins: Bool = true
  package var isBackgroundRemovable: Bool = true
}

/// The configuration that all others come down to.
package struct DefinedConfiguration: WidgetConfiguration {
  package var definition: WidgetDefinition?
  package var activity: ActivityDefinition?

  package var body: EmptyWidgetConfiguration { EmptyWidgetConfiguration() }
}

extension WidgetConfiguration {
  package var defined: DefinedConfiguration {
    if self is EmptyWidgetConfiguration { return DefinedConfiguration() }
    return self as? DefinedConfiguration ?? body.defined
  }

  func changing(_ change: (inout WidgetDefinition) -> Void) -> DefinedConfiguration {
    var defined = defined
    if var definition = defined.definition {
      change(&definition)
      defined.definition = definition
    }
    return defined
  }
}
