import Foundation

extension String {
  /// What was meant by a number as it is typed or pasted: the digits of any script become ASCII,
  /// and spaces and invisible marks go.
  var compacted: String {
    let kept = precomposedStringWithCanonicalMapping.unicodeScalars.compactMap { scalar in
      let properties = scalar.properties
      if properties.isWhitespace || [.format, .control].contains(properties.generalCategory) {
        return String?.none
      }
      let digit = properties.numericType == .decimal ? properties.numericValue : nil
      return digit.map { String(Int($0)) } ?? String(scalar)
    }
    return kept.joined()
  }

  var isDigits: Bool { !isEmpty && allSatisfy { $0.isASCII && $0.isNumber } }
}
