internal import VitrineModel

struct SearchField: View {
  let text: Binding<String>
  let prompt: Text
  @Environment(\.self) private var environment

  var body: some View {
    HStack(spacing: 6) {
      Image(systemName: "magnifyingglass").decorative()
      field(FieldValue(text), prompt: prompt, label: prompt).textFieldStyle(.plain).foregroundStyle(
        Color.primary)
    }
    .font(.body)
    .foregroundStyle(Color.secondary)
    .padding(.horizontal, 7)
    .frame(maxWidth: .infinity, minHeight: environment.scaled(36), alignment: .leading)
    .background(
      Color(system: .tertiarySystemFill),
      in: RoundedRectangle(cornerRadius: environment.scaled(environment.hasGlass ? 18 : 10))
    )
  }
}

/// On a phone every placement is below the title.
public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  public static let automatic: Self = Self()
  public static let toolbar: Self = Self()
  public static let sidebar: Self = Self()
  public static let navigationBarDrawer: Self = Self()

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
    Self()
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
    let field = SearchField(text: text, prompt: prompt ?? Text(system: .search))
    return describingPage { page, _ in page.searchField = field }
      .environment(\.searchField, field)
      .watching {
        if $0.context.environment.hasGlass {
          Approximation.substitutedStyle.note("a search field, as iOS 18 places it,")
        }
      }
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
