import Foundation
import Testing
import VitrineModel

/// The quick part; `make test-installation` does the rest.
@Suite struct InstallationTests {
  @Test func anInstalledCopyCanMoveAndNamesTheCompilerThatItNeeds() throws {
    let shop = try Workshop(["App/Steps.swift": widgetSource("Steps") + cardSource("Card")])
    let install = try shop.shell(
      #""$1/Packaging/install" "$2" first && mv first 'my tools'"#, Workshop.repository.path,
      Workshop.products.path)
    try #require(install.status == 0, "\(install.errors)")
    let render = "'my tools/bin/vitrine' render App --text-size large --appearance light"
    #expect(try shop.shell(render).output.hasPrefix("Drew 2 pictures of 2 subjects"))

    // As on a machine that has the same toolchain somewhere else.
    let record = "my tools/lib/vitrine/toolchain"
    let release = try shop.read(record).prefix { $0 != "\n" }
    try shop.write(record, "\(release)\n/nowhere\n")
    #expect(try shop.shell(render).status == 0)

    try shop.write(record, "Swift version 5.0\n/nowhere\n")
    let run = try shop.shell(render)
    #expect(run.status == 2)
    #expect(
      run.complaints == [
        "error: this Vitrine needs Swift version 5.0, and swiftc is \(release); put that release in PATH, or build and install Vitrine again"
      ])
  }

  @Test func bashCompletesThroughTheScript() throws {
    let script = """
      eval "$(vitrine completions bash)"
      COMP_WORDS=(vitrine snapshot verify --family systemS) COMP_CWORD=4
      _vitrine && echo "${COMPREPLY[@]}"
      """
    #expect(try Workshop().shell(#"bash -c "$1""#, script).output == "systemSmall\n")
  }
}
