import TestSupport
import Testing
import VitrineModel

@testable import VitrineFoundation

/// Whatever an app sends and a server answers, a recording replays and keeps no credential.
@MainActor @Suite final class RecordingFuzzTests {
  private let folder: URL = URL.temporaryDirectory.appending(path: "recording \(scratchName())")
  private let plain: URLRequest = URLRequest(url: URL(string: "https://weather.test/now")!)
  private let json: String = #"""
    {"access_token": "issued", "n": [1.5, 20260303], "links": ["/a?token=x\"y&b=2"], "é": "open/sesame+z"}
    """#

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: folder)
  }

  private func request(authorization: String) -> URLRequest {
    var request = plain
    request.setValue(authorization, forHTTPHeaderField: "Authorization")
    return request
  }

  private func cleaned(_ body: String, for request: URLRequest, cookie: String? = nil) -> String {
    String(decoding: Redactor(request).cleaned(Data(body.utf8), setCookie: cookie), as: UTF8.self)
  }

  private func record(_ request: URLRequest) throws {
    let response = try #require(
      HTTPURLResponse(
        url: plain.url!, statusCode: 201, httpVersion: nil,
        headerFields: ["Content-Type": "text/plain; charset=utf-8"]))
    Recording(of: request, in: folder.path).write(response, Data("sunny".utf8))
  }

  private func replayed(_ request: URLRequest) -> String? {
    Recording(of: request, in: folder.path).read().map { String(decoding: $0.1, as: UTF8.self) }
  }

  private func files() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
  }

  @Test func pagesAreToldApartAndAnyOtherClashIsNoted() throws {
    func request(_ query: String) throws -> URLRequest {
      URLRequest(url: try #require(URL(string: "https://coins.test/?\(query)")))
    }
    _ = Approximation.takeNotes()
    for query in ["pageToken=1", "pageToken=2", "token=BTC", "token=ETH"] {
      try record(request(query))
    }
    #expect(try files().count == 6)
    #expect(
      Approximation.takeNotes().map(\.message).contains(
        "a response was not recorded: two requests to coins.test differ only in what look like credentials, so the later answers both"
      ))
  }

  @Test func anyRequestFindsItsOwnRecording() throws {
    let addresses = Mutations.of("https://me:pw@weather.test:80/a%20b?z=1&key=k#top", count: 100)
    var requests = addresses.compactMap { URL(string: $0) }.map { URLRequest(url: $0) }
    for body in [json, "user=me&password=p%20w"].flatMap({ Mutations.of($0, count: 100) }) {
      requests.append(plain)
      requests[requests.count - 1].httpBody = Data(body.utf8)
    }
    for request in requests {
      try record(request)
      #expect(replayed(request) == "sunny", "\(request)")
    }
  }

  @Test func aDamagedRecordingGivesItsBodyOrNothing() throws {
    try record(plain)
    let head = try folder.appending(path: files()[1])
    for text in Mutations.of(try String(contentsOf: head, encoding: .utf8), count: 300) {
      try Data(text.utf8).write(to: head)
      #expect(replayed(plain) ?? "sunny" == "sunny", "\(text)")
    }
  }

  /// Recordings are committed, so their names must not change from one version to the next.
  @Test func namesStayTheSame() throws {
    for body in [#"{"b": 1, "password": "p"}"#, "user=me&password=p&b=1"] {
      var request = URLRequest(url: try #require(URL(string: "https://weather.test/?z=1&key=k")))
      (request.httpMethod, request.httpBody) = ("POST", Data(body.utf8))
      try record(request)
    }
    #expect(
      try files().filter { $0.hasSuffix(".json") } == [
        "weather.test-39222085e4b21c27.json", "weather.test-80964e7b50f9c308.json",
      ])
  }

  @Test func aCleanedBodyHasNoSecretAndIsStillJSON() {
    func isJSON(_ text: String) -> Bool {
      (try? JSONSerialization.jsonObject(with: Data(text.utf8))) != nil
    }
    let request = request(authorization: "Bearer open/sesame+z")
    for text in Mutations.of(json, count: 300) {
      let result = cleaned(text, for: request, cookie: "day=20260303")
      #expect(Data(result.utf8).range(of: Data("open/sesame+z".utf8)) == nil, "\(text)")
      #expect(!isJSON(text) || isJSON(result), "\(text)")
    }
  }

  @Test(arguments: [
    (#"{"next": "/a?token=x\/y&b=2"}"#, #"{"next": "/a?token=REDACTED&b=2"}"#),
    (#"["<a href=\"/?token=x\">"]"#, #"["<a href=\"/?token=REDACTED\">"]"#),
    ("<url>/?token=x</url>", "<url>/?token=REDACTED</url>"),
    (#"{"auth.token": "a\"b", "key": "c"}"#, #"{"auth.token": "REDACTED", "key": "c"}"#),
    (#"["open\/sesame+z", "open%2Fsesame%2Bz"]"#, #"["REDACTED", "REDACTED"]"#),
    ("open/sesame+z\u{301}", "REDACTED\u{301}"),
    (#"{"day": 20260303}"#, #"{"day": 11111111}"#),
  ])
  func secretsGoAndTheirSurroundingsStay(body: String, expected: String) {
    let request = request(authorization: "Bearer open/sesame+z")
    #expect(cleaned(body, for: request, cookie: "day=20260303") == expected)
  }

  @Test func everyCredentialOfARequestIsKnown() throws {
    var request = request(authorization: #"OAuth token="first-one", signature="second-one""#)
    request.url = URL(string: "https://third-one@weather.test")
    request.httpBody = Data("user%5Bpassword%5D=fourth%21one".utf8)
    #expect(
      cleaned("first-one second-one third-one fourth!one", for: request)
        == "REDACTED REDACTED REDACTED REDACTED")
  }

  @Test func aBodyNeedNotBeUTF8() {
    let redactor = Redactor(request(authorization: "Bearer open-sesame"))
    #expect(
      redactor.cleaned(Data([0xE9] + " open-sesame ?token=x".utf8), setCookie: nil)
        == Data([0xE9] + " REDACTED ?token=REDACTED".utf8))
  }

  @Test func theLongestHostIsRecorded() throws {
    let url = try #require(URL(string: "https://\(String(repeating: "a.", count: 124))test"))
    try record(URLRequest(url: url))
    #expect(replayed(URLRequest(url: url)) == "sunny")
  }
}
