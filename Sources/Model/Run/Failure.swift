/// An error whose description is the whole message for the user.
package struct Failure: Error, Equatable, CustomStringConvertible {
  package let description: String
  /// The valid names, if the fault was a wrong one.
  package let choices: [String]

  package init(_ description: String, choices: [String] = []) {
    self.description = description
    self.choices = choices
  }

  package static func == (left: Failure, right: Failure) -> Bool {
    left.description == right.description
  }
}
