internal import VitrineModel

extension View {
  public func accessibilityIdentifier(_ identifier: String) -> some View {
    describing { element, _ in element.identifier = identifier }
  }

  public func accessibilityLabel(_ label: Text) -> some View {
    describing { $0.label = label.string(in: $1.environment) }
  }
  public func accessibilityLabel(_ key: LocalizedStringKey) -> some View {
    accessibilityLabel(Text(key))
  }

  @_disfavoredOverload
  public func accessibilityLabel<S: StringProtocol>(_ label: S) -> some View {
    accessibilityLabel(Text(label))
  }

  public func accessibilityValue(_ value: Text) -> some View {
    describing { $0.value = value.string(in: $1.environment) }
  }
  public func accessibilityValue(_ key: LocalizedStringKey) -> some View {
    accessibilityValue(Text(key))
  }

  @_disfavoredOverload
  public func accessibilityValue<S: StringProtocol>(_ value: S) -> some View {
    accessibilityValue(Text(value))
  }

  /// What is hidden from VoiceOver can still be seen, so it stays in the list, marked.
  public func accessibilityHidden(_ hidden: Bool) -> some View {
    painting { painting in
      for index in painting.paintContentElements() where hidden {
        painting.painter.elements[index].isHiddenFromVoiceOver = true
      }
    }
  }

  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
    painting { painting in
      for index in painting.paintContentElements() where children != .contain {
        painting.painter.elements[index].inspection?.isDescribed = true
      }
    }
  }

  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  public func accessibility(hidden: Bool) -> some View { accessibilityHidden(hidden) }

  /// Changes the element that is this view, after adding one if there is none.
  private func describing(_ change: @escaping (inout Element, ViewContext) -> Void) -> Primitive {
    let callSite = AppCode.callSite()
    return painting { painting in
      let painter = painting.painter
      let inner = painting.paintContentElements()
      var own = Element(role: .view, frame: painting.frame, callSite: callSite)
      own.pane = painter.pane
      change(&own, painting.context)
      for index in inner where own.label != nil {
        painter.elements[index].inspection?.isDescribed = true
      }
      guard let first = painter.elements[inner].first, first.frame == own.frame,
        inner.count == 1 || first.role != .text && first.role != .image,
        first.identifier == nil || own.identifier == nil
      else { return painter.elements.insert(own, at: inner.lowerBound) }
      change(&painter.elements[inner.lowerBound], painting.context)
    }
  }
}
