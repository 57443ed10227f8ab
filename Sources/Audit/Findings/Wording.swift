import Foundation
import VitrineModel

extension String {
  /// In quotation marks, on one line, and no longer than a message can bear.
  package var quoted: String {
    let line = onOneLine
    return "“\(line.count > 70 ? "\(line.prefix(40)) […] \(line.suffix(22))" : line)”"
  }
}

extension BinaryFloatingPoint {
  /// With one decimal at most.
  var brief: String { String(format: "%g", (Double(self) * 10).rounded() / 10) }
}
