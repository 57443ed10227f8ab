import VitrineModel

/// Matches what was typed to a valid name, or says which was probably meant.
enum Spelling {
  /// Case, spaces, hyphens and brackets do not matter.
  static func choose<Value>(
    _ typed: String, from values: [Value], named name: (Value) -> String, as noun: String
  ) throws(Failure) -> Value {
    if let value = values.first(where: { name($0) == typed })
      ?? values.first(where: { key(name($0)) == key(typed) })
    {
      return value
    }
    throw unknown(noun, typed, valid: values.map(name))
  }

  static func choose<Value: CaseIterable & RawRepresentable>(_ typed: String, as noun: String)
    throws(Failure) -> Value
  {
    try choose(typed, from: Array(Value.allCases), named: { "\($0.rawValue)" }, as: noun)
  }

  static func unknown(_ noun: String, _ typed: String, valid: [String]) -> Failure {
    if let nearest = nearest(to: typed, in: valid) {
      return Failure("no \(noun) '\(typed)'; did you mean '\(nearest)'?", choices: valid)
    }
    let choices = valid.prefix(12).joined(separator: ", ") + (valid.count > 12 ? ", …" : "")
    return Failure("no \(noun) '\(typed)'; choose from \(choices)", choices: valid)
  }

  /// Nil if nothing is close enough to be a slip.
  static func nearest(to typed: String, in names: [String]) -> String? {
    let typed = key(typed)
    let ranked = names.map { (name: $0, distance: distance(typed, key($0))) }.sorted {
      $0.distance < $1.distance
    }
    if let best = ranked.first,
      best.distance <= Double(min(max(1, (typed.count + 1) / 3), typed.count - 2))
    {
      return best.name
    }
    return ranked.first { typed.count > 2 && key($0.name).contains(typed) }?.name
  }

  private static func key(_ name: String) -> [Character] {
    Array(name.lowercased().filter { !" -_()".contains($0) })
  }

  /// Edits from one to the other. Swapping two neighbours, the commonest slip, costs a little less.
  static func distance(_ a: [Character], _ b: [Character]) -> Double {
    var rows = [(0...b.count).map(Double.init)]
    for i in a.indices {
      var row = [Double(i + 1)]
      for j in b.indices {
        var cost = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] {
          cost = min(cost, rows[i - 1][j - 1] + 0.9)
        }
        row.append(cost)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}
