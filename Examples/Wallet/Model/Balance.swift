import Foundation

struct Balance: Hashable, Codable, Sendable {
  let amount: Decimal
  /// An ISO 4217 code, or nil for points.
  var currency: String?

  var summary: String {
    currency.map { amount.formatted(.currency(code: $0)) }
      ?? String(localized: "\(NSDecimalNumber(decimal: amount).intValue) points")
  }

  /// The amount alone, as it is put in a field.
  var editableAmount: String {
    amount.formatted(.number.grouping(.never).precision(.fractionLength(Self.decimals(currency))))
  }

  private static func decimals(_ currency: String?) -> Int {
    currency.map { Decimal.zero.formatted(.currency(code: $0)).count(where: \.isNumber) - 1 } ?? 0
  }
}

extension Balance {
  /// Takes a point or a comma for either separator, since cards travel. Only “1.234” can mean two
  /// things, and the locale decides that. A `FormatStyle` would stop silently at what it cannot read.
  init(_ typed: String, currency: String?, locale: Locale = .current) throws(InputError) {
    let text = typed.compacted.replacing("،", with: ",").replacing("−", with: "-")
    let refusal = InputError.unclearBalance(
      example: Balance(amount: 1250, currency: currency).editableAmount)
    let pattern = /(-?)(\d{0,12}|[1-9]\d{0,2}([.,٬'’])\d{3}(?:\3\d{3}){0,2})(?:([.,٫])(\d*))?/
    guard let (_, sign, whole, grouper, point, fraction) = text.wholeMatch(of: pattern)?.output,
      text.contains(where: \.isNumber), point == nil || point != grouper
    else { throw refusal }
    let isGroup =
      fraction?.count == 3 && whole.wholeMatch(of: /[1-9]\d{0,2}/) != nil
      && point != "٫" && point.map(String.init) != locale.decimalSeparator
    let decimals = isGroup ? "" : fraction ?? ""
    let digits = whole.filter(\.isNumber) + (isGroup ? fraction ?? "" : "")
    guard decimals.count <= Self.decimals(currency),
      let amount = Decimal(string: "\(sign)0\(digits).\(decimals)0")
    else { throw refusal }
    self.init(amount: amount, currency: currency)
  }
}
