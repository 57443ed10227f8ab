/// An instruction in the app's compiled code, as an offset into its library.
package struct CallSite: Sendable, Hashable, Codable {
  package let offset: UInt

  package init(offset: UInt) {
    self.offset = offset
  }
}

/// A line in one of the user's files.
package struct SourceLine: Sendable, Hashable, Comparable, Codable, CustomStringConvertible {
  package let path: String
  package let line: Int

  package init(path: String, line: Int) {
    self.path = path
    self.line = line
  }

  package var fileName: String { String(path.split(separator: "/").last ?? "") }

  package var description: String { "\(fileName):\(line)" }

  package static func < (left: SourceLine, right: SourceLine) -> Bool {
    (left.path, left.line) < (right.path, right.line)
  }
}
