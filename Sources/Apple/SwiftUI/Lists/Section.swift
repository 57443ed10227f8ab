/// Outside a list, a section is its header, content and footer, one after another.
public struct Section<Parent, Content, Footer> {
  private let header: Parent
  private let content: Content
  private let footer: Footer
  private var isExpanded: Bool?
}

/// The section that a node belongs to, and what it is there.
struct SectionPlace: LayoutValueKey {
  enum Part { case header, row, footer }

  static var defaultValue: SectionPlace { SectionPlace(section: nil, part: .row) }

  let section: Int?
  let part: Part
}

extension Section: View where Parent: View, Content: View, Footer: View {
  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent = { EmptyView() },
    @ViewBuilder footer: () -> Footer = { EmptyView() }
  ) {
    self.init(header: header(), content: content(), footer: footer())
  }

  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: footer)
  }

  public var body: some View {
    Primitive { context in
      guard let list = context.environment.enclosingList else {
        return loose(isPinned: !context.environment.pinnedViews.isEmpty).nodes(in: context)
      }
      return parts(in: list, section: context.identity).nodes(in: context)
    }
  }

  @MainActor @ViewBuilder private func loose(isPinned: Bool) -> some View {
    let (header, rows) = (
      header.layoutValue(key: SpansLazyGrid.self, value: true), isExpanded == false ? nil : content
    )
    if isPinned {
      PinnedSection(header: header, rows: rows)
    } else {
      header
      rows
    }
    footer.layoutValue(key: SpansLazyGrid.self, value: true)
  }

  @MainActor @ViewBuilder
  private func parts(in list: ListKind, section: Int) -> some View {
    SectionCaption(content: header, list: list, isHeader: true, isExpanded: isExpanded)
      .layoutValue(key: SectionPlace.self, value: SectionPlace(section: section, part: .header))
    if isExpanded != false {
      content.layoutValue(key: SectionPlace.self, value: SectionPlace(section: section, part: .row))
    }
    SectionCaption(content: footer, list: list, isHeader: false)
      .layoutValue(key: SectionPlace.self, value: SectionPlace(section: section, part: .footer))
  }
}

extension Section where Parent: View, Content: View, Footer == EmptyView {
  public init(header: Parent, @ViewBuilder content: () -> Content) {
    self.init(header: header, content: content(), footer: EmptyView())
  }

  public init(
    isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content,
    @ViewBuilder header: () -> Parent
  ) {
    self.init(header: header(), content: content)
    self.isExpanded = isExpanded.wrappedValue
  }
}

extension Section where Parent == EmptyView, Content: View, Footer: View {
  public init(footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(header: EmptyView(), content: content(), footer: footer)
  }
}

@MainActor
extension Section where Parent == Text, Content: View, Footer == EmptyView {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(header: Text(titleKey), content: content)
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
    self.init(header: Text(title), content: content)
  }

  public init(
    _ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

/// A header or footer, in the type that its list gives it.
private struct SectionCaption<Content: View>: View {
  let content: Content
  let list: ListKind
  let isHeader: Bool
  var isExpanded: Bool?

  var body: some View {
    Group {
      if let isExpanded, list == .sidebar {
        HStack {
          content.frame(maxWidth: .infinity, alignment: .leading)
          Chevron(direction: isExpanded ? "down" : "forward").foregroundStyle(.tint)
        }
      } else {
        content
      }
    }
    .changingEnvironment { environment in
      environment.enclosingList = nil
      if isHeader, environment.headerProminence == .increased {
        environment.font = environment.font ?? .title3.weight(.semibold)
        return
      }
      let isBold = isHeader && !list.isGrouped
      let own: Font =
        isHeader && environment.hasGlass
        ? .headline : isBold ? .subheadline.weight(.semibold) : .footnote
      environment.font = environment.font ?? own
      environment.foreground = environment.foreground ?? Foreground([Color.secondary], outer: nil)
      if isHeader, list.isGrouped, !environment.hasGlass,
        !environment[default: TextCaseChoice()].isMade
      {
        environment.textCase = .uppercase
      }
    }
  }
}

/// Before iOS 26, a grouped list capitalises its headers unless the app has chosen a case, even `nil`.
struct TextCaseChoice {
  var isMade: Bool = false
}

public enum Prominence: Hashable, Sendable { case standard, increased }

extension EnvironmentValues {
  public var headerProminence: Prominence {
    get { self[default: .standard] }
    set { self[default: .standard] = newValue }
  }
}

extension View {
  public func headerProminence(_ prominence: Prominence) -> some View {
    environment(\.headerProminence, prominence)
  }
}
