struct LabelVisibility {
  var isHidden: Bool = false
}

extension View {
  public func labelsHidden() -> some View {
    changingEnvironment { $0[default: LabelVisibility()].isHidden = true }
  }

  func unlessLabelsAreHidden() -> Primitive {
    Primitive { $0.environment[default: LabelVisibility()].isHidden ? [] : nodes(in: $0) }
  }
}
