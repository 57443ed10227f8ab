import Foundation
import Synchronization

package enum Appearance: String, Sendable, CaseIterable, Codable {
  case light, dark
  /// The tinted Home Screen, which only widgets meet.
  case tinted
}

/// Which of a provider's answers a widget shows.
package enum WidgetState: String, Sendable, CaseIterable, Codable {
  case timeline, snapshot, placeholder
}

/// What differs between the pictures of one subject.
package struct Variant: Sendable, Equatable, Codable {
  package var device: Device
  package var system: SystemVersion
  package var textSize: TextSize
  package var appearance: Appearance
  /// Nil for a preview that is not a widget's.
  package var family: Family?
  package var state: WidgetState
  /// Which of the entries that a preview lists, from 0.
  package var entry: Int = 0
  package var usesBoldText: Bool
  package var increasesContrast: Bool
  /// Nil for normal sight.
  package var vision: Vision?

  package init(
    device: Device = .standard, system: SystemVersion = .iOS26, textSize: TextSize = .large,
    appearance: Appearance = .light, family: Family? = nil, state: WidgetState = .timeline,
    usesBoldText: Bool = false, increasesContrast: Bool = false
  ) {
    self.device = device
    self.system = system
    self.textSize = textSize
    self.appearance = appearance
    self.family = family
    self.state = state
    self.usesBoldText = usesBoldText
    self.increasesContrast = increasesContrast
  }
}

extension Variant {
  /// The variant being drawn, for APIs that have no environment to ask, such as `UIScreen`.
  package static var current: Variant {
    get { ambient.withLock { $0 } }
    set { ambient.withLock { $0 = newValue } }
  }

  private static let ambient: Mutex<Variant> = Mutex(Variant())

  package var colorTraits: ColorTraits {
    var traits = ColorTraits()
    traits.isDark = appearance != .light || family?.isAccessory == true
    traits.increasesContrast = increasesContrast
    // Unconfirmed: dark widgets are a shade lighter than a black screen.
    traits.isElevated = family != nil
    traits.system = system
    return traits
  }
}
