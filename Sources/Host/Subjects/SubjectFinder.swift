import VitrineModel
import WidgetKit

/// Finds the widgets and previews among an app's types.
@MainActor
package struct SubjectFinder {
  private let index: SourceIndex
  /// Called with a type's name before any of its code runs. False skips the type.
  private let mayInspect: (String) -> Bool

  package init(index: SourceIndex, mayInspect: @escaping (String) -> Bool) {
    self.index = index
    self.mayInspect = mayInspect
  }

  /// Widgets come first, in their bundle's order; then controls, the app, and previews, by file and line.
  package func subjects(among types: [Any.Type]) async -> [HostedSubject] {
    let offered = offered(among: types)
    let activities = offered.compactMap {
      if case .activity(let definition) = $0.content { definition } else { nil }
    }
    var previews: [HostedSubject] = []
    for type in types { previews += await self.previews(of: type, activities: activities) }
    previews.sort {
      ($0.subject.source ?? Self.nowhere) < ($1.subject.source ?? Self.nowhere)
    }
    var all = offered + apps(among: types) + previews
    for (position, name) in SubjectNames.unique(for: all.map(\.subject)).enumerated() {
      all[position].subject.name = name
    }
    return all
  }

  private static let nowhere: SourceLine = SourceLine(path: "", line: 0)

  /// Those that `@main` leads to, as on a phone. Without it, all that there are.
  private func offered(among types: [Any.Type]) -> [HostedSubject] {
    let singles = types.filter { $0 is any Widget.Type || $0 is any ControlWidget.Type }
    let mains = (types.filter { $0 is any WidgetBundle.Type } + singles).filter {
      index.mainTypes.contains("\($0)")
    }
    let lists = (mains.isEmpty ? singles : mains).filter { mayInspect("\($0)") }.map(Self.members)
    return lists.flatMap(\.widgets).compactMap {
      mayInspect("\(type(of: $0))") ? HostedSubject(widget: $0) : nil
    }
      + lists.flatMap(\.controls).compactMap {
        mayInspect("\(type(of: $0))") ? HostedSubject(control: $0) : nil
      }
  }

  /// Those marked `@main` or, if none is, all.
  private func apps(among types: [Any.Type]) -> [HostedSubject] {
    let apps = types.compactMap { $0 as? any App.Type }
    let mains = apps.filter { index.mainTypes.contains("\($0)") }
    return (mains.isEmpty ? apps : mains).map { type in
      HostedSubject(
        subject: Subject(name: "\(type)", kind: .app),
        content: .view({ type.init().rootView }, ScreenOptions()))
    }
  }

  private static func members(of root: Any.Type) -> _WidgetList {
    func body(of bundle: some WidgetBundle) -> any Widget { bundle.body }
    if let control = root as? any ControlWidget.Type {
      return _WidgetList([], controls: [control.init()])
    }
    let widget =
      (root as? any WidgetBundle.Type).map { body(of: $0.init()) }
      ?? (root as? any Widget.Type)?.init()
    return widget as? _WidgetList ?? _WidgetList(widget.map { [$0] } ?? [])
  }

  private func previews(of type: Any.Type, activities: [ActivityDefinition]) async
    -> [HostedSubject]
  {
    if let registry = type as? any _PreviewRegistry.Type {
      let source = index.original(of: SourceLine(path: registry.path, line: registry.line))
      return mayInspect("#Preview at \(source)")
        ? await Self.subjects(for: registry.preview, at: source) : []
    }
    guard let provider = type as? any PreviewProvider.Type, mayInspect("\(type)") else { return [] }
    return await Self.subjects(
      of: provider, at: index.previewProviders["\(type)"], activities: activities)
  }

  private static func subjects(for preview: _Preview, at source: SourceLine) async
    -> [HostedSubject]
  {
    var subject = Subject(name: preview.name ?? "", kind: .preview, source: source)
    switch preview.content {
    case .view(let make):
      let options = ScreenOptions(layout: preview.layout, isLandscape: preview.isLandscape)
      return [HostedSubject(subject: subject, content: .view(make, options))]
    case .other(let activity as ActivityPreview):
      return [await HostedSubject(subject, showing: activity, among: [])]
    case .other(let other):
      guard let widget = other as? WidgetPreview, var definition = widget.definition() else {
        return []
      }
      subject.families = [widget.family.model]
      switch widget.entries {
      case .provided(let make):
        definition.provider = make()
      case .listed(let list):
        let entries = await list()
        subject.entryCount = max(entries.count, 1)
        // With no entries listed, the widget's own provider supplies one.
        if !entries.isEmpty {
          return [HostedSubject(subject: subject, content: .listedPreview(definition, entries))]
        }
      }
      return [HostedSubject(subject: subject, content: .providedPreview(definition))]
    }
  }

  private static func subjects<Provider: PreviewProvider>(
    of provider: Provider.Type, at source: SourceLine?, activities: [ActivityDefinition]
  ) async -> [HostedSubject] {
    var subjects: [HostedSubject] = []
    for (settings, path) in Provider.previews.previewMembers(in: EnvironmentValues()) {
      let family = (settings.context as? WidgetPreviewContext)?.family.model
      let subject = Subject(
        name: settings.name ?? "", kind: .preview, families: family.map { [$0] } ?? [],
        source: source)
      if let activity = settings.context as? ActivityPreview {
        subjects.append(await HostedSubject(subject, showing: activity, among: activities))
        continue
      }
      let options = ScreenOptions(
        layout: settings.layout ?? .device, isLandscape: settings.isLandscape ?? false)
      subjects.append(
        HostedSubject(
          subject: subject, content: .view({ Provider.previews.previewMember(at: path) }, options)))
    }
    return subjects
  }
}
