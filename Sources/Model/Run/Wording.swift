import Foundation

extension Int {
  /// As in "1 file" or "3 files".
  package func counting(_ noun: String, plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}

extension String {
  package func shortened(to length: Int) -> String {
    count > length ? prefix(length - 1) + "…" : self
  }

  /// A line that the app's text began could pass in a log for Vitrine's own, or for a CI command.
  package var onOneLine: String {
    split(whereSeparator: \.isNewline).joined(separator: " ")
  }
}

extension [String] {
  /// As in "a, b and c".
  package var listed: String {
    count < 2 ? joined() : "\(dropLast().joined(separator: ", ")) and \(self[count - 1])"
  }
}

extension CGFloat {
  /// For writing out. JSON has no infinity, and no use for a negative zero.
  package var hundredths: Double {
    let rounded = (Double(self) * 100).rounded() / 100
    return rounded.isFinite ? rounded + 0 : 0
  }
}

extension Duration {
  /// As in "1.5 s".
  package var secondsInWords: String { String(format: "%.1f s", self / .seconds(1)) }
}
