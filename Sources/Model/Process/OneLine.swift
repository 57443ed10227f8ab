extension String {
  /// A line that the app's text began could pass in a log for Vitrine's own, or for a CI command.
  package var onOneLine: String {
    split(whereSeparator: \.isNewline).joined(separator: " ")
  }
}
