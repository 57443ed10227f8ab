public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  fileprivate let name: String

  public static var general: Self { Self(name: "general") }
  public static var asProvided: Self { Self(name: "asProvided") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
  public static var weather: Self { general }
  public static var person: Self { general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
  public static var road: Self { general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
  public static var personWeight: Self { general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitSpeed {
  public static var wind: Self { general }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
  public static var food: Self { general }
  public static var workout: Self { general }
}

extension Measurement where UnitType: Dimension {
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    public enum UnitWidth: Codable, Sendable { case wide, abbreviated, narrow }

    public var width: UnitWidth
    public var locale: Locale
    public var usage: MeasurementFormatUnitUsage<UnitType>?
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?
    fileprivate var hidesScale: Bool = false

    public init(
      width: UnitWidth, locale: Locale = .autoupdatingCurrent,
      usage: MeasurementFormatUnitUsage<UnitType> = .general,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      (self.width, self.locale, self.usage, self.numberFormatStyle) = (
        width, locale, usage, numberFormatStyle
      )
    }

    public func locale(_ locale: Locale) -> Self {
      var style = self
      style.locale = locale
      return style
    }

    public func format(_ measurement: Measurement<UnitType>) -> String {
      let words = UnitWords(
        locale: locale, width: width == .wide ? .wide : width == .narrow ? .narrow : .short)
      var (value, unit): (Double, Unit) = (measurement.value, measurement.unit)
      var digits = FloatingPointFormatStyle<Double>()
      if usage != .asProvided {
        (value, unit) = words.preferred(value, unit, scales: true)
        // ICU's rule for converted amounts: whole numbers, but two significant digits at least.
        digits = digits.precision(abs(value) < 10 ? .significantDigits(1...2) : .fractionLength(0))
      }
      let written = (numberFormatStyle ?? digits).locale(locale).format(value)
      return words.string(value, written: written, unit, hidesScale: hidesScale)
    }
  }

  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }

  public func formatted<S: Foundation.FormatStyle>(_ style: S) -> S.FormatOutput
  where S.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle {
  public static func measurement<UnitType>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth,
    usage: MeasurementFormatUnitUsage<UnitType> = .general,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }
}

extension FormatStyle where Self == Measurement<UnitTemperature>.FormatStyle {
  public static func measurement(
    width: Self.UnitWidth = .abbreviated,
    usage: MeasurementFormatUnitUsage<UnitTemperature> = .general,
    hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self {
    var style = Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
    style.hidesScale = hidesScaleName
    return style
  }
}
