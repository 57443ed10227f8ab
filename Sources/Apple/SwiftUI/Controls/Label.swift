internal import VitrineEngine

public struct Label<Title: View, Icon: View>: View {
  private let configuration: LabelStyleConfiguration

  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    configuration = LabelStyleConfiguration(title: _StylePart(title()), icon: _StylePart(icon()))
  }

  public var body: some View {
    ControlStyle.view(
      of: configuration,
      standard: ControlStyle(TitleAndIconLabelStyle()) { $0.makeBody(configuration: $1) })
  }
}

extension Label where Title == Text, Icon == Image {
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    self.init(Text(titleKey), Image(systemName: name))
  }

  public init(_ titleKey: LocalizedStringKey, image name: String) {
    self.init(Text(titleKey), Image(name))
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, systemImage name: String) {
    self.init(Text(title), Image(systemName: name))
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, image name: String) {
    self.init(Text(title), Image(name))
  }

  public init(_ titleKey: LocalizedStringKey, image resource: ImageResource) {
    self.init(Text(titleKey), Image(resource))
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, image resource: ImageResource) {
    self.init(Text(title), Image(resource))
  }

  @_disfavoredOverload
  public init(_ titleResource: LocalizedStringResource, systemImage name: String) {
    self.init(Text(titleResource), Image(systemName: name))
  }

  @_disfavoredOverload
  public init(_ titleResource: LocalizedStringResource, image resource: ImageResource) {
    self.init(Text(titleResource), Image(resource))
  }

  private init(_ title: Text, _ icon: Image) {
    self.init(title: { title }, icon: { icon })
  }
}

extension Label where Title == _StylePart, Icon == _StylePart {
  public init(_ configuration: LabelStyleConfiguration) { self.configuration = configuration }
}

public struct LabelStyleConfiguration {
  public typealias Title = _StylePart
  public typealias Icon = _StylePart

  public let title: Title
  public let icon: Icon
}

@MainActor @preconcurrency
public protocol LabelStyle {
  associatedtype Body: View
  typealias Configuration = LabelStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct TitleAndIconLabelStyle: LabelStyle {
  @Environment(\.self) private var environment

  public init() {}

  /// The icon's centre is half a capital's height above the first baseline.
  public func makeBody(configuration: Configuration) -> some View {
    let capHeight = environment.resolvedFont.metrics.capHeight
    let isInRow = environment.enclosingList != nil
    HStack(
      alignment: .firstTextBaseline,
      spacing: isInRow ? environment.scaled(16) : ViewSpacing.standard
    ) {
      Group {
        if isInRow { ListIcon(icon: configuration.icon) } else { configuration.icon }
      }
      .alignmentGuide(.firstTextBaseline) {
        $0[VerticalAlignment.center] + capHeight / 2
      }
      VStack(alignment: .leading, spacing: 0) { configuration.title }
    }
  }
}

public struct TitleOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

public struct IconOnlyLabelStyle: LabelStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.icon.painting { painting in
      for index in painting.paintContentElements()
      where painting.painter.elements[index].label == nil {
        painting.painter.elements[index].label = configuration.title.words(in: painting.context)
      }
    }
  }
}

public typealias DefaultLabelStyle = TitleAndIconLabelStyle

extension LabelStyle where Self == TitleAndIconLabelStyle {
  public static var automatic: Self { Self() }
  public static var titleAndIcon: Self { Self() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
  public static var titleOnly: Self { Self() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
  public static var iconOnly: Self { Self() }
}

extension View {
  public func labelStyle<S: LabelStyle>(_ style: S) -> some View {
    ControlStyle(style) { $0.makeBody(configuration: $1) }.applied(to: self)
  }
}

extension View {
  /// A label's one text or one image, however they were arranged.
  func labelPart(isTitle: Bool) -> Primitive {
    Primitive { context in
      let nodes = labelStyle(LoosePartsLabelStyle()).nodes(in: context)
      return Array(nodes.flatMap(\.leaves).filter { ($0 is TextNode) == isTitle }.prefix(1))
    }
  }
}

private struct LoosePartsLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.icon
    configuration.title
  }
}
