// Haptics and moving symbols leave a still picture as it is.

public struct SensoryFeedback: Equatable, Sendable {
  public enum Weight: Sendable { case light, medium, heavy }
  public enum Flexibility: Sendable { case rigid, solid, soft }

  public static let success: SensoryFeedback = SensoryFeedback()
  public static var warning: SensoryFeedback { success }
  public static var error: SensoryFeedback { success }
  public static var selection: SensoryFeedback { success }
  public static var increase: SensoryFeedback { success }
  public static var decrease: SensoryFeedback { success }
  public static var impact: SensoryFeedback { success }

  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> SensoryFeedback {
    success
  }
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> SensoryFeedback {
    success
  }
}

/// The effects that end where they began.
public struct _RepeatingSymbolEffect: Sendable {
  public static let bounce: Self = Self()
  public static var pulse: Self { bounce }
  public static var variableColor: Self { bounce }
  public static var wiggle: Self { bounce }
  public static var rotate: Self { bounce }
  public static var breathe: Self { bounce }
}

public struct SymbolEffectOptions: Sendable {
  public static let `default`: Self = Self()
  public static var repeating: Self { .default }
  public static var nonRepeating: Self { .default }

  public static func speed(_ speed: Double) -> Self { .default }
}

extension View {
  public func sensoryFeedback<T: Equatable>(
    _ feedback: SensoryFeedback, trigger: T,
    condition: ((_ oldValue: T, _ newValue: T) -> Bool)? = nil
  ) -> some View { self }

  public func symbolEffect(
    _ effect: _RepeatingSymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View { self }
  public func symbolEffect<U: Equatable>(
    _ effect: _RepeatingSymbolEffect, options: SymbolEffectOptions = .default, value: U
  ) -> some View { self }
}
