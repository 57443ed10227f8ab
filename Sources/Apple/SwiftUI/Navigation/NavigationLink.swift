internal import VitrineModel

public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label
  /// Made only once the link is followed, so that a page which cannot be built here costs nothing.
  private var destination: (() -> Destination)?
  private var value: AnyHashable?
  private var activation: Binding<Bool>?
  private let callSite: CallSite? = AppCode.callSite()
  @State private var isFollowed: Bool = false
  @Environment(\.self) private var environment

  public init(
    @ViewBuilder destination: @escaping () -> Destination, @ViewBuilder label: () -> Label
  ) {
    (self.destination, self.label) = (destination, label())
  }

  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: { destination }, label: label)
  }

  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(destination: destination, label: label)
    activation = isActive
  }

  public init(
    isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination,
    @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  public init<V: Hashable>(
    destination: Destination, tag: V, selection: Binding<V?>, @ViewBuilder label: () -> Label
  ) {
    let isActive = Binding {
      selection.wrappedValue == tag
    } set: {
      selection.wrappedValue = $0 ? tag : nil
    }
    self.init(destination: destination, isActive: isActive, label: label)
  }

  public init<V: Hashable>(
    tag: V, selection: Binding<V?>, @ViewBuilder destination: () -> Destination,
    @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), tag: tag, selection: selection, label: label)
  }

  public var body: some View {
    let isActive = activation ?? $isFollowed
    let leadsSomewhere = destination != nil || value != nil
    Group {
      if environment.enclosingList == nil {
        PrimitiveButtonStyleConfiguration(
          role: nil, label: _StylePart(HStack { label }), action: follow
        ).working
      } else {
        HStack {
          HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
          Chevron().foregroundStyle(Color(system: .tertiaryLabel))
        }
        .opacity(environment.isEnabled && leadsSomewhere ? 1 : 0.5)
        .tappable(fillsRow: true, follow)
      }
    }
    .control(.button, callSite: callSite)
    .disabled(!leadsSomewhere)
    .pushing(isActive.wrappedValue ? destination?() : nil, while: isActive)
  }

  private func follow() {
    guard let value else {
      (activation ?? $isFollowed).wrappedValue = true
      return
    }
    if environment[default: ListSelection?.none]?.select(value) != true {
      environment.placement.pushValue?(value)
    }
  }
}

extension NavigationLink where Label == Text {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: @escaping () -> Destination)
  {
    self.init(destination: destination) { Text(titleKey) }
  }

  public init(_ titleKey: LocalizedStringKey, destination: Destination) {
    self.init(destination: destination) { Text(titleKey) }
  }

  public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
    self.init(destination: destination, isActive: isActive) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, @ViewBuilder destination: @escaping () -> Destination)
  {
    self.init(destination: destination) { Text(title) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }
}

extension NavigationLink where Destination == Never {
  public init<P: Hashable>(value: P?, @ViewBuilder label: () -> Label) {
    (self.value, self.label) = (value.map { AnyHashable($0) }, label())
  }

  public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Label == Text {
    self.init(value: value) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol, P: Hashable>(_ title: S, value: P?) where Label == Text {
    self.init(value: value) { Text(title) }
  }
}

extension NavigationLink {
  /// Apple's signature, for a caller whose own closure may not escape.
  @_disfavoredOverload
  public init(
    @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label, _: Void = ()
  ) {
    self.init(destination: destination(), label: label)
  }

  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}
