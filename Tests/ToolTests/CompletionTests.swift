import Testing

@testable import VitrineTool

@Suite struct CompletionTests {
  @Test(
    arguments: [
      (["sn"], ["snapshot"]),
      (["snapshot", ""], ["record", "verify"]),
      (["snapshot", "verify", "--ba"], ["--base"]),
      (["snapshot", "record", "--ba"], []),
      (["render", "--appearance", "light,d"], ["light,dark"]),
      (["render", "--ios", "="], ["18", "26"]),
      (["render", "--device", "iphone-se-3"], ["iPhone-SE-3rd-generation"]),
      (["render", "--out", ""], []),
      (["render", ""], []),
      (["completions", "z"], ["zsh"]),
    ] as [([String], [String])]) func answers(words: [String], expected: [String])
  {
    #expect(CompletionsCommand.answers(for: words) == expected)
  }

  @Test func everyValueOfferedIsAccepted() throws {
    for option in Option.all
    where option.commands.contains(.render) && !["--locale", "--steps"].contains(option.name) {
      for value in CompletionsCommand.answers(for: ["render", option.name, ""]).prefix(30) {
        var options = Options()
        #expect(throws: Never.self, "\(option.name) \(value)") { try option.apply(&options, value) }
      }
    }
  }
}
