import Testing

@Suite struct ShardTests {
  @Test func shardsDrawEverySubjectOnceAndOneMayBeEmpty() throws {
    let shop = try Workshop([
      "Views/A.swift": ["C", "A", "B"].map { cardSource($0) }.joined(),
      "vitrine.json": #"{"paths": ["Views"], "text-size": "large", "appearance": "dark"}"#,
    ])
    func images(_ shard: String) throws -> [String] {
      try shop.render(["--shard", shard]).shots.map(\.image)
    }
    #expect(try images("1/2") == ["C/large-dark.png", "A/large-dark.png"])
    #expect(try images("2/2") == ["B/large-dark.png"])
    #expect(try images("4/4") == [])
  }
}
