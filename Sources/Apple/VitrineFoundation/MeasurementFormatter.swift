internal import VitrineModel

open class MeasurementFormatter: Formatter {
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let providedUnit: Self = Self(rawValue: 1)
    public static let naturalScale: Self = Self(rawValue: 2)
    public static let temperatureWithoutUnit: Self = Self(rawValue: 4)
  }

  open var unitOptions: UnitOptions = []
  open var unitStyle: Formatter.UnitStyle = .medium
  open var locale: Locale! = .current
  open var numberFormatter: NumberFormatter! = {
    let formatter = NumberFormatter()
    (formatter.numberStyle, formatter.maximumFractionDigits) = (.decimal, 3)
    return formatter
  }()

  open func string<UnitType>(from measurement: Measurement<UnitType>) -> String {
    let words = UnitWords(locale: locale ?? .current, width: width)
    let hidesScale =
      unitOptions.contains(.temperatureWithoutUnit) && measurement.unit is UnitTemperature
    var (value, unit): (Double, Unit) = (measurement.value, measurement.unit)
    if !unitOptions.contains(.providedUnit), !hidesScale {
      (value, unit) = words.preferred(value, unit, scales: unitOptions.contains(.naturalScale))
    } else if unitOptions.contains(.naturalScale) {
      Approximation.ignored.note("naturalScale together with providedUnit")
    }
    let digits = numberFormatter?.copy() as? NumberFormatter ?? NumberFormatter()
    digits.locale = words.locale
    return words.string(
      value, written: digits.string(from: NSNumber(value: value)) ?? "", unit,
      hidesScale: hidesScale)
  }

  open func string(from unit: Unit) -> String {
    UnitWords(locale: locale ?? .current, width: width).string(2, written: "", unit)
      .trimmingCharacters(in: .whitespaces)
  }

  private var width: LocaleData.Width {
    unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .short
  }
}
