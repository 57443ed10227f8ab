import VitrineModel

/// The part of a project's subjects that one run takes on.
///
/// A subject is never split, since some checks compare its pictures with each other.
enum Share {
  /// Counted from 1.
  case shard(Int, of: Int)
  /// Those of these that exist.
  case named(Set<String>)
  case allBut(Set<String>)

  init(typed: String) throws(Failure) {
    guard let match = typed.wholeMatch(of: /([0-9]+)\/([0-9]+)/), let number = Int(match.1),
      let count = Int(match.2), number >= 1, number <= count
    else { throw Failure("--shard needs a part and a count, such as 2/4, not '\(typed)'") }
    self = .shard(number, of: count)
  }

  /// Shards are dealt subjects in turn, by name, so that every machine deals alike.
  func taken(from names: Set<String>) -> Set<String> {
    switch self {
    case .shard(let number, let count):
      Set(names.sorted().enumerated().filter { $0.offset % count == number - 1 }.map(\.element))
    case .named(let wanted):
      names.intersection(wanted)
    case .allBut(let others):
      names.subtracting(others)
    }
  }
}
