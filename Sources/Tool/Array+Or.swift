extension Array where Element: Equatable {
  /// The list without repeats, or `fallback` if it is empty.
  func or(_ fallback: [Element]) -> [Element] {
    isEmpty ? fallback : reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
  }
}
