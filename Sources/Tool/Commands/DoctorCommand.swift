import Foundation
import VitrineModel

/// Checks the installation, and ends by drawing something.
struct DoctorCommand {
  let terminal: Terminal

  func run() -> ExitStatus {
    terminal.say("vitrine \(Tool.version)")
    var results = [check("toolchain", toolchain)]
    for prerequisite in Prerequisite.all {
      results.append(
        check(prerequisite.debianPackage) {
          guard prerequisite.isInstalled else {
            throw Failure("run 'sudo apt-get install \(prerequisite.debianPackage)'")
          }
          return nil
        })
    }
    results.append(check("compiling and drawing", drawSample))
    terminal.say("Cache: \(UserCache.folder.path)")
    return results.allSatisfy { $0 } ? .done : .incomplete
  }

  private func check(_ name: String, _ body: () throws -> String?) -> Bool {
    do {
      terminal.say("ok      \(name)\(try body().map { ": \($0)" } ?? "")")
      return true
    } catch {
      terminal.say("FAILED  \(name): \((error as? BuildFailure)?.diagnostics ?? "\(error)")")
      return false
    }
  }

  private func toolchain() throws -> String? {
    let installation = try Installation()
    if let missing = installation.parts.first(where: { !FileManager.default.fileExists(atPath: $0) }
    ) {
      throw Failure(
        "\(missing) is missing; build it with 'swift build -c release --product vitrine-worker'")
    }
    let run = try ChildProcess.run(installation.tool("swiftc"), ["--version"])
    return
      "\(String(decoding: run.output, as: UTF8.self).prefix { !$0.isNewline }), in \(installation.toolchain.path)"
  }

  private func drawSample() throws -> String? {
    let folder = UserCache.folder.appending(path: "doctor")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let source =
      "import SwiftUI\n#Preview(\"Sample\") { Label(\"Hello\", systemImage: \"star\") }\n"
    try Data(source.utf8).writeWhole(to: folder.appending(path: "Sample.swift").path)
    let options = Options(paths: [folder.path])
    let session = try AppSession(
      project: Project(options: options), system: .iOS26, world: options.worlds()[0],
      options: options, terminal: terminal)
    let order = ShotOrder(
      id: 0, subject: "Sample", variant: Variant(), path: folder.appending(path: "Sample.png").path)
    _ = try session.draw([order]) { _ in }
    if let problem = session.problems.first { throw Failure(problem.message) }
    return nil
  }
}
