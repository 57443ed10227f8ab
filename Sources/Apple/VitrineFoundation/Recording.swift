internal import Synchronization
internal import VitrineModel

/// The answer to one request, kept in a folder as a `.json` file and a `.body` file.
///
/// Nothing of the request is stored but its method and host, and a digest of the rest without its
/// secrets, so a replay needs no credentials. Of the response's headers only the type is kept.
struct Recording {
  private struct Head: Codable {
    let method: String
    let host: String
    let status: Int
    let contentType: String?
  }

  private let request: URLRequest
  private let path: String
  private let redactor: Redactor

  /// The address that each recording was last written for.
  private static let written: Mutex<[String: URL]> = Mutex([:])

  init(of request: URLRequest, in folder: String) {
    self.request = request
    redactor = Redactor(request)
    var address =
      request.url.flatMap { URLComponents(url: $0, resolvingAgainstBaseURL: true) }
      ?? URLComponents()
    (address.user, address.password) = (nil, nil)
    address.queryItems = address.queryItems?.filter { !Redactor.isSecret($0.name) }.sorted {
      $0.name < $1.name
    }
    if address.queryItems == [] { address.queryItems = nil }
    let digest = Digest.of([
      Data((request.httpMethod ?? "GET").utf8), Data((address.string ?? "").utf8),
      Redactor.withoutSecretFields(request.httpBody ?? Data()),
    ])
    let host = (address.host ?? "").filter { $0.isLetter || $0.isNumber || "-.".contains($0) }
    // A host may be longer than a file's name can be.
    let name = String(decoding: host.utf8.prefix(150), as: UTF8.self)
    path = "\(folder)/\(name)-\(digest.prefix(16))"
  }

  func read() -> (URLResponse, Data)? {
    guard let url = request.url, let json = FileManager.default.contents(atPath: path + ".json"),
      let head = try? JSONDecoder().decode(Head.self, from: json),
      let body = FileManager.default.contents(atPath: path + ".body")
    else { return nil }
    let headers = head.contentType.map { ["Content-Type": $0] }
    return HTTPURLResponse(
      url: url, statusCode: head.status, httpVersion: nil, headerFields: headers
    ).map { ($0, body) }
  }

  func write(_ response: URLResponse, _ body: Data) {
    let http = response as? HTTPURLResponse
    let head = Head(
      method: request.httpMethod ?? "GET", host: request.url?.host() ?? "",
      status: http?.statusCode ?? 200,
      contentType: http?.value(forHTTPHeaderField: "Content-Type"))
    if let url = request.url,
      let earlier = Self.written.withLock({ $0.updateValue(url, forKey: path) }), earlier != url
    {
      Approximation.unsavedRecording.note(
        "two requests to \(head.host) differ only in what look like credentials, so the later answers both"
      )
    }
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    do {
      try redactor.cleaned(body, setCookie: http?.value(forHTTPHeaderField: "Set-Cookie"))
        .writeWhole(to: path + ".body")
      try encoder.encode(head).writeWhole(to: path + ".json")
    } catch {
      Approximation.unsavedRecording.note("\(error)")
    }
  }
}
