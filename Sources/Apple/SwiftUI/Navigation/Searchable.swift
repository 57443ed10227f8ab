internal import VitrineModel

struct SearchField: View {
  let text: Binding<String>
  let prompt: Text
  let placement: SearchFieldPlacement
  /// Those around the place where it was asked for, which the bar is outside of.
  var submitActions: SubmitActions?
  @FocusState private var isFocused: Bool
  @Environment(\.self) private var environment

  var body: some View {
    HStack(spacing: 6) {
      Image(systemName: "magnifyingglass").decorative()
      field(FieldValue(text), prompt: prompt, label: prompt).textFieldStyle(.plain).foregroundStyle(
        Color.primary
      )
      .focused($isFocused)
      .changingEnvironment {
        let actions = submitActions ?? $0[default: SubmitActions()]
        $0[default: SubmitActions()] = SubmitActions(text: actions.search)
      }
    }
    .font(.body)
    .foregroundStyle(Color.secondary)
    .padding(.horizontal, 7)
    .frame(maxWidth: .infinity, minHeight: environment.scaled(36), alignment: .leading)
    .background(
      Color(system: .tertiarySystemFill),
      in: RoundedRectangle(cornerRadius: environment.scaled(environment.hasGlass ? 18 : 10))
    )
    .watching { _ in noteDifferences() }
  }

  private func noteDifferences() {
    if environment.hasGlass {
      Approximation.substitutedStyle.note("a search field, as iOS 18 places it,")
    } else if environment.horizontalSizeClass == .regular, !placement.isBelowTitle {
      Approximation.substitutedStyle.note("an iPad's search field")
    }
    // iOS would show suggestions, scopes and a way to cancel.
    if isFocused { Approximation.substitutedStyle.note("a search that is under way") }
  }
}

/// On a phone every placement is below the title.
public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  /// Whether it is there on an iPad too.
  var isBelowTitle: Bool = false
  var scrollsAway: Bool = true

  public static let automatic: Self = Self()
  public static let toolbar: Self = Self()
  public static let sidebar: Self = Self()
  public static let navigationBarDrawer: Self = Self(isBelowTitle: true)

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
    Self(isBelowTitle: true, scrollsAway: displayMode != .always)
  }
}

public struct DismissSearchAction: Sendable {
  public func callAsFunction() {}
}

extension EnvironmentValues {
  /// A field that was asked for outside the stack, which gives it to its first page.
  var searchField: SearchField? {
    get { self[default: SearchField?.none] }
    set { self[default: SearchField?.none] = newValue }
  }

  public var isSearching: Bool { false }
  public var dismissSearch: DismissSearchAction { DismissSearchAction() }
}

extension View {
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool> = .constant(false),
    placement: SearchFieldPlacement = .automatic, prompt: Text? = nil
  ) -> some View {
    let field = SearchField(
      text: text, prompt: prompt ?? Text(system: .search), placement: placement)
    return describingPage { page, context in
      page.searchField = field
      page.searchField?.submitActions = context.environment[default: SubmitActions()]
    }
    .environment(\.searchField, field)
    .ignoring("a search's isPresented", if: isPresented.wrappedValue)
  }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool> = .constant(false),
    placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload
  public func searchable<S: StringProtocol>(
    text: Binding<String>, isPresented: Binding<Bool> = .constant(false),
    placement: SearchFieldPlacement = .automatic, prompt: S
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  // These show only while the field has the keyboard.
  public func searchSuggestions<S: View>(@ViewBuilder _ suggestions: () -> S) -> some View { self }
  public func searchCompletion(_ completion: String) -> some View { self }
  public func searchScopes<V: Hashable, S: View>(_ scope: Binding<V>, @ViewBuilder scopes: () -> S)
    -> some View
  { self }
}
