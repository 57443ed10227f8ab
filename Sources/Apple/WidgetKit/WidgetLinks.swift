internal import VitrineModel

struct WidgetURLKey: PreferenceKey {
  /// The one that counts comes first.
  static var defaultValue: [(url: URL, callSite: CallSite?)] { [] }

  static func reduce(value: inout Value, nextValue: () -> Value) { value += nextValue() }
}

extension View {
  public func widgetURL(_ url: URL?) -> some View {
    let own = url.map { [(url: $0, callSite: AppCode.callSite())] } ?? []
    return transformPreference(WidgetURLKey.self) { $0 = own + $0 }
  }
}

extension VitrineModel.Scene {
  /// Makes a tap open the widget's URL wherever no `Link` says otherwise.
  mutating func link(to urls: WidgetURLKey.Value) {
    guard let url = urls.first?.url else { return }
    if let other = urls.first(where: { $0.url != url }) {
      sightings.append(
        Sighting(
          .deadLink, .error,
          "a second widgetURL, \(other.url.absoluteString), is never opened, or else the first is not",
          callSite: other.callSite))
    }
    elements.insert(Element(role: .link, frame: CGRect(origin: .zero, size: size)), at: 0)
    for index in elements.indices where elements[index].link == nil {
      elements[index].link = url.absoluteString
    }
  }

  /// For the families that are one target, so that a `Link` in them does nothing (documented).
  mutating func dropLinks() {
    sightings += elements.filter { $0.role == .link }.map {
      Sighting(
        .deadLink, .error, "the link to \($0.link ?? "") does nothing in this family",
        frame: $0.frame,
        callSite: $0.callSite)
    }
    elements.removeAll { $0.role == .link }
    for index in elements.indices { elements[index].link = nil }
  }
}
