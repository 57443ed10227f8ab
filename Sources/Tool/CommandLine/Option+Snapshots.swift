import VitrineModel

extension Option {
  static let forSnapshots: [Option] = [
    Option(
      "--references", "DIR",
      "Where the reference pictures are kept (\(SnapshotOptions.standardFolder))",
      for: [.record, .verify]
    ) {
      $0.snapshots.references = $1
    },
    Option("--base", "REV", "Compare with this git revision, not with references", for: [.verify]) {
      $0.snapshots.base = $1
    },
    Option(
      "--prune", nil, "Remove the references that nothing draws any more", for: [.record, .verify]
    ) {
      options, _ in options.snapshots.prunes = true
    },
    Option("--screenshot", "FILE", "A screenshot from a phone or a simulator", for: [.compare]) {
      guard try !Disk.isFolder(existing: $1) else { throw Failure("'\($1)' is a folder") }
      $0.snapshots.screenshot = $1
    },
    Option(
      "--tolerance", "PERCENT", "The share of pixels that may differ (0)", for: [.verify, .compare]
    ) {
      guard let percent = Double($1.hasSuffix("%") ? String($1.dropLast()) : $1),
        (0...100).contains(percent)
      else {
        throw Failure("--tolerance needs a percentage from 0 to 100, not '\($1)'")
      }
      $0.snapshots.percent = percent
    },
    Option(
      "--color-tolerance", "LEVELS",
      "Ignore differences this small, out of 255 (0; for compare, \(CompareCommand.standardLevels))",
      for: [.verify, .compare]
    ) {
      guard let levels = Int($1), (0...254).contains(levels) else {
        throw Failure("--color-tolerance needs a number from 0 to 254, not '\($1)'")
      }
      $0.snapshots.levels = levels
    },
  ]
}

struct SnapshotOptions {
  static let standardFolder: String = "vitrine-snapshots"

  var references: String = standardFolder
  var base: String?
  var prunes: Bool = false
  var screenshot: String?
  var percent: Double?
  var levels: Int?
}
