internal import VitrineModel

/// Shares a link or some text. Other items need CoreTransferable, which Vitrine lacks.
public struct ShareLink<Data: RandomAccessCollection, PreviewImage, PreviewIcon, Label: View>: View
{
  private let button: Button<Label>

  public var body: some View { button }
}

extension ShareLink
where Data == CollectionOfOne<URL>, PreviewImage == Never, PreviewIcon == Never {
  public init(
    item: URL, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) {
    button = Button(action: { Approximation.notDrawn.note("the share sheet") }, label: label)
  }

  public init(item: URL, subject: Text? = nil, message: Text? = nil)
  where Label == DefaultShareLinkLabel {
    self.init("Share…", item: item)
  }

  public init(_ titleKey: LocalizedStringKey, item: URL, subject: Text? = nil, message: Text? = nil)
  where Label == DefaultShareLinkLabel {
    self.init(item: item) { DefaultShareLinkLabel(title: Text(titleKey)) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, item: URL, subject: Text? = nil, message: Text? = nil)
  where Label == DefaultShareLinkLabel {
    self.init(item: item) { DefaultShareLinkLabel(title: Text(title)) }
  }
}

extension ShareLink
where Data == CollectionOfOne<String>, PreviewImage == Never, PreviewIcon == Never {
  public init(
    item: String, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label
  ) {
    button = Button(action: { Approximation.notDrawn.note("the share sheet") }, label: label)
  }

  public init(item: String, subject: Text? = nil, message: Text? = nil)
  where Label == DefaultShareLinkLabel {
    self.init("Share…", item: item)
  }

  public init(
    _ titleKey: LocalizedStringKey, item: String, subject: Text? = nil, message: Text? = nil
  ) where Label == DefaultShareLinkLabel {
    self.init(item: item) { DefaultShareLinkLabel(title: Text(titleKey)) }
  }

  @_disfavoredOverload
  public init<S: StringProtocol>(
    _ title: S, item: String, subject: Text? = nil, message: Text? = nil
  ) where Label == DefaultShareLinkLabel {
    self.init(item: item) { DefaultShareLinkLabel(title: Text(title)) }
  }
}

public struct DefaultShareLinkLabel: View {
  fileprivate let title: Text

  public var body: some View {
    Label {
      title
    } icon: {
      Image(systemName: "square.and.arrow.up")
    }
  }
}
