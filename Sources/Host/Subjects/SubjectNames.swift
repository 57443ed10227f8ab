import VitrineModel

/// Gives every subject a name of its own.
package enum SubjectNames {
  /// A widget keeps its kind. A preview keeps its title, with its file's name added if the title is
  /// repeated; one with no title, whose name is empty, gets its file and its number in that file.
  package static func unique(for subjects: [Subject]) -> [String] {
    let uses = Dictionary(subjects.map { ($0.name, 1) }, uniquingKeysWith: +)
    var previewsInFile: [String?: Int] = [:]
    var taken: Set<String> = []
    var copies: [String: Int] = [:]
    return subjects.map { subject in
      var name = subject.name
      if subject.kind == .preview {
        previewsInFile[subject.source?.path, default: 0] += 1
        let file = subject.source.map { String($0.fileName.dropLast(".swift".count)) } ?? "Preview"
        if name.isEmpty {
          name = "\(file)-\(previewsInFile[subject.source?.path, default: 0])"
        } else if uses[name] != 1 {
          name = "\(name) (\(file))"
        }
      }
      if subject.kind == .preview { name = name.onOneLine }
      var unique = name
      while !taken.insert(unique).inserted {
        copies[name, default: 1] += 1
        unique = "\(name) \(copies[name, default: 1])"
      }
      return unique
    }
  }
}
