internal import VitrineModel

public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label.unlessLabelsAreHidden()
      FilledBar(
        fraction: configuration.fractionCompleted ?? 0,
        fill: tint.map(AnyShapeStyle.init) ?? AnyShapeStyle(.tint),
        track: AnyShapeStyle(.fill)
      )
      .frame(height: 4)
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
        .unlessLabelsAreHidden()
    }
  }
}

/// A spinner, which only a widget turns into a ring when the fraction is known.
public struct CircularProgressViewStyle: ProgressViewStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let tint = tint.map(AnyShapeStyle.init) ?? environment.styles.tint.map { AnyShapeStyle($0) }
      if environment.isWidget, let fraction = configuration.fractionCompleted {
        FilledRing(fraction: fraction, fill: tint ?? AnyShapeStyle(.foreground))
          .overlay {
            (configuration.currentValueLabel ?? configuration.label).multilineTextAlignment(.center)
          }
          .aspectRatio(1, contentMode: .fit)
          .noting(.estimatedControl, "a circular ProgressView")
      } else {
        VStack {
          Spinner().foregroundStyle(tint ?? AnyShapeStyle(Color.secondary))
            .ignoring("a spinner's controlSize", if: environment.controlSize != .regular)
          configuration.label.foregroundStyle(.secondary).unlessLabelsAreHidden()
        }
      }
    }
  }
}

private struct Spinner: View {
  var body: some View {
    ZStack {
      ForEach(0..<8) { spoke in
        Capsule().frame(width: 2.5, height: 6.5).offset(y: -6.75)
          .rotationEffect(.degrees(-45 * Double(spoke)))
          .opacity(max(0.3, 1 - 0.17 * Double(spoke)))
      }
    }
    .frame(width: 20, height: 20)
  }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  public static var automatic: Self { Self() }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
  public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
  public static var circular: Self { Self() }
}
