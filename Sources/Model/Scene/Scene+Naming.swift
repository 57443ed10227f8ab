import Foundation

extension Scene {
  /// The first element that a step calls so: by an identifier, a label or its text. Controls come first.
  package func indexOfElement(named name: String) -> Int? {
    let named = elements.indices.filter { elements[$0].names.contains(name) }
    return named.first { elements[$0].isControl } ?? named.first { elements[$0].role == .view }
      ?? named.first
  }

  /// Reads "40,120". Nil if it is not a point in the picture.
  package func point(spelled words: String) -> CGPoint? {
    let numbers = words.split(separator: ",").map {
      Double($0.trimmingCharacters(in: .whitespaces))
    }
    guard numbers.count == 2, let x = numbers[0], let y = numbers[1] else { return nil }
    let point = CGPoint(x: x, y: y)
    return CGRect(origin: .zero, size: size).contains(point) ? point : nil
  }
}

extension [Element] {
  /// Says that none of these has the name, and which names they do have.
  package func failure(lacking name: String, to verb: String) -> Failure {
    let choices = (filter(\.isControl) + self).flatMap(\.names).grouped { $0 }.map(\.key).prefix(20)
    let hint =
      choices.isEmpty
      ? "give a point such as 40,120" : "choose from \(choices.joined(separator: ", "))"
    return Failure("nothing named '\(name)' to \(verb); \(hint)")
  }
}
